# The settings of both daemons, which share out these repos. A saved change applies within seconds.
mirrors:
  shard: { count: 2, replicas: 1 }

repos:
  - { url: https://github.com/pallets/flask.git, share: true }
  - { url: https://github.com/pallets/werkzeug.git, share: true }

listen: 0.0.0.0:7443
tls_dir: /etc/gortex/tls
http:
  addr: 127.0.0.1:7411 # for the health check
