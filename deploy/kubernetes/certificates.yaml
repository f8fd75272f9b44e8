# A CA for gortex alone: whoever can have it sign a gortex://role/ URI can read the shared repos.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: gortex-self-signed
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: gortex-ca
spec:
  isCA: true
  commonName: gortex CA
  secretName: gortex-ca
  duration: 87600h
  # Certificates that it has signed stay good when it is renewed.
  privateKey: { algorithm: ECDSA, size: 256, rotationPolicy: Never }
  issuerRef: { name: gortex-self-signed }
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: gortex-ca
spec:
  ca: { secretName: gortex-ca }
---
# All the daemons show this one. Answers tell them apart by the names of their pods.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: gortex-daemon
spec:
  secretName: gortex-daemon-tls
  dnsNames: [gortex-daemon]
  uris: ['gortex://role/daemon']
  usages: [digital signature, server auth, client auth]
  privateKey: { algorithm: ECDSA, size: 256, rotationPolicy: Always }
  issuerRef: { name: gortex-ca }
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: gortex-proxy
spec:
  secretName: gortex-proxy-tls
  # It also serves HTTPS, so add each name that agents use. localhost is for `kubectl port-forward`.
  dnsNames: [gortex-proxy, gortex.gortex.svc, gortex.gortex.svc.cluster.local, localhost]
  # Add gortex://group/NAME for each group whose repos may pass through the proxies.
  uris: ['gortex://role/proxy']
  usages: [digital signature, server auth, client auth]
  privateKey: { algorithm: ECDSA, size: 256, rotationPolicy: Always }
  issuerRef: { name: gortex-ca }
