federation:
  edges: true

tls_dir: /etc/gortex/tls
http:
  tls_dir: /etc/gortex/tls

# A pod goes on getting requests until every node has heard that it is stopping.
drain:
  delay_seconds: 5
