apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: gortex-daemon
spec:
  serviceName: gortex-daemon
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app.kubernetes.io/name: gortex-daemon }
  template:
    metadata:
      labels: { app.kubernetes.io/name: gortex-daemon }
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: gortex-daemon }
      containers:
        - name: gortex
          image: gortex
          args: [daemon, start, --shard, $(POD_NAME)]
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef: { fieldPath: metadata.name }
            - { name: GIT_CONFIG_GLOBAL, value: /etc/gortex/config/gitconfig }
          ports:
            - { name: grpc, containerPort: 7443 }
          resources:
            requests: { cpu: '1', memory: 2Gi }
            limits: { memory: 6Gi }
          volumeMounts:
            - { name: git, mountPath: /etc/gortex/git, readOnly: true }
      volumes:
        - name: config
          configMap: { name: gortex-daemon }
        - name: tls
          secret: { secretName: gortex-daemon-tls, defaultMode: 0440 }
        - name: git
          secret: { secretName: gortex-git, defaultMode: 0440, optional: true }
  volumeClaimTemplates:
    - metadata:
        name: state
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 50Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: gortex-daemon
spec:
  clusterIP: None
  # A daemon that is still indexing must be found, so that answers can say what they lack.
  publishNotReadyAddresses: true
  selector: { app.kubernetes.io/name: gortex-daemon }
  ports:
    - { name: grpc, port: 7443, targetPort: grpc }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gortex-daemon
spec:
  # With two copies of each repo, one daemon can be away without a gap.
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: gortex-daemon }
