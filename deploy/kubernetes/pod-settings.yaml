# A patch with what the pods of daemons and proxies have in common. Its kind and name are not used.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # Longer than drain.delay_seconds and drain.timeout_seconds together.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: gortex
          env:
            - { name: GORTEX_CONFIG, value: /etc/gortex/config/config.yaml }
          ports:
            - { name: https, containerPort: 7411 }
          startupProbe:
            httpGet: { path: /healthz, port: https, scheme: HTTPS }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: { path: /healthz, port: https, scheme: HTTPS }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: https, scheme: HTTPS }
            periodSeconds: 5
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          # No subPath: Kubernetes does not update such a mount.
          volumeMounts:
            - { name: state, mountPath: /var/lib/gortex }
            - { name: tokens, mountPath: /var/lib/gortex/tokens, readOnly: true }
            - { name: config, mountPath: /etc/gortex/config, readOnly: true }
            - { name: tls, mountPath: /etc/gortex/tls, readOnly: true }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tokens
          secret: { secretName: gortex-tokens, defaultMode: 0440, optional: true }
        - name: tmp
          emptyDir: {}
