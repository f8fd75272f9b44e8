mirrors:
  # `count` is the number of daemons, and `replicas` how many of them hold each repo.
  shard: { count: 3, replicas: 2 }

repos:
  - { url: https://github.com/pallets/flask.git, share: true }
  - { url: https://github.com/pallets/werkzeug.git, share: true }

listen: 0.0.0.0:7443
tls_dir: /etc/gortex/tls
http:
  addr: 0.0.0.0:7411 # for probes and metrics
  tls_dir: /etc/gortex/tls
