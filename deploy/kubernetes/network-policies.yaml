# Policies add up. This one closes everything but DNS and scrapes, and the others open the rest.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gortex
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/name, operator: In, values: [gortex-daemon, gortex-proxy] }
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: monitoring }
      ports: [{ port: 7411 }]
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gortex-daemon
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: gortex-daemon }
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: gortex-proxy }
      ports: [{ port: 7443 }]
  egress:
    # git, over HTTPS and SSH. Add a `to` with the addresses of your git host.
    - ports: [{ port: 443 }, { port: 22 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gortex-proxy
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: gortex-proxy }
  policyTypes: [Ingress, Egress]
  ingress:
    # Give this label to the namespaces of agents, and of an ingress controller.
    - from:
        - namespaceSelector:
            matchLabels: { gortex-client: 'true' }
      ports: [{ port: 7411 }]
  egress:
    - to:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: gortex-daemon }
      ports: [{ port: 7443 }]
