apiVersion: apps/v1
kind: Deployment
metadata:
  name: gortex-proxy
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: gortex-proxy }
  template:
    metadata:
      labels: { app.kubernetes.io/name: gortex-proxy }
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: gortex-proxy }
      containers:
        - name: gortex
          image: gortex
          args:
            - proxy
            - --peer=gortex-daemon@dns:_grpc._tcp.gortex-daemon.$(NAMESPACE).svc.cluster.local?min=$(DAEMONS)
            - --http-addr=0.0.0.0:7411
          env:
            - name: NAMESPACE
              valueFrom:
                fieldRef: { fieldPath: metadata.namespace }
            # kustomization.yaml puts the number of daemons here.
            - { name: DAEMONS, value: '1' }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
      volumes:
        - name: state
          emptyDir: {}
        - name: config
          configMap: { name: gortex-proxy }
        - name: tls
          secret: { secretName: gortex-proxy-tls, defaultMode: 0440 }
---
apiVersion: v1
kind: Service
metadata:
  name: gortex
spec:
  selector: { app.kubernetes.io/name: gortex-proxy }
  ports:
    - { name: https, port: 443, targetPort: https, appProtocol: https }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gortex-proxy
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: gortex-proxy }
