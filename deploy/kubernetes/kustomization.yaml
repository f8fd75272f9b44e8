apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: gortex

images:
  - { name: gortex, newName: registry.example.com/gortex, newTag: 0.1.0 }

replicas:
  # Keep this equal to mirrors.shard.count in config/daemon.yaml.
  - { name: gortex-daemon, count: 3 }
  - { name: gortex-proxy, count: 2 }

resources:
  - namespace.yaml
  - certificates.yaml
  - daemons.yaml
  - proxies.yaml
  - network-policies.yaml

configMapGenerator:
  - name: gortex-daemon
    files: [config.yaml=config/daemon.yaml, config/gitconfig]
  - name: gortex-proxy
    files: [config.yaml=config/proxy.yaml]

# gortex reloads its settings, so a change need not restart a pod.
generatorOptions:
  disableNameSuffixHash: true

patches:
  - path: pod-settings.yaml
    target: { kind: StatefulSet|Deployment }

replacements:
  - source: { kind: StatefulSet, name: gortex-daemon, fieldPath: spec.replicas }
    targets:
      - select: { kind: Deployment, name: gortex-proxy }
        fieldPaths: ['spec.template.spec.containers.[name=gortex].env.[name=DAEMONS].value']
