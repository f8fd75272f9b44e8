apiVersion: v1
kind: Namespace
metadata:
  name: gortex
  labels:
    pod-security.kubernetes.io/enforce: restricted
