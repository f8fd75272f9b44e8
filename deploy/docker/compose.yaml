# Two daemons and a proxy. List your repos in config/config.yaml, and then, in this folder:
#   docker compose up --detach
#   docker compose exec proxy gortex token create agents
# MCP is at http://127.0.0.1:7411/mcp. Each `up` renews the certificates, which last a year.
name: gortex

x-container: &container
  image: gortex
  pull_policy: never
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-issuer: &issuer
  <<: *container
  network_mode: none
  depends_on:
    ca: { condition: service_completed_successfully }

x-server: &server
  <<: *container
  restart: unless-stopped
  stop_grace_period: 30s
  healthcheck:
    test:
      - CMD
      - node
      - --eval
      - "fetch('http://127.0.0.1:7411/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"
    start_period: 10m

x-daemon: &daemon
  <<: *server
  environment:
    GORTEX_CONFIG: /etc/gortex/config/config.yaml
    # For private repos, create this file and name a credential helper in it.
    GIT_CONFIG_GLOBAL: /etc/gortex/config/gitconfig

services:
  ca:
    <<: *container
    build: { context: ../.., dockerfile: deploy/docker/Dockerfile }
    network_mode: none
    entrypoint: [sh, -c, 'test -d "$$GORTEX_HOME/ca" || gortex ca init']
    volumes: ['ca:/var/lib/gortex']

  east-certificate:
    <<: *issuer
    command: ca issue east --out /etc/gortex/tls
    volumes: ['ca:/var/lib/gortex', 'east-tls:/etc/gortex/tls']

  west-certificate:
    <<: *issuer
    command: ca issue west --out /etc/gortex/tls
    volumes: ['ca:/var/lib/gortex', 'west-tls:/etc/gortex/tls']

  proxy-certificate:
    <<: *issuer
    command: ca issue proxy --role proxy --out /etc/gortex/tls
    volumes: ['ca:/var/lib/gortex', 'proxy-tls:/etc/gortex/tls']

  east:
    <<: *daemon
    command: daemon start --shard 0
    volumes:
      - east:/var/lib/gortex
      - east-tls:/etc/gortex/tls:ro
      - ./config:/etc/gortex/config:ro
    depends_on:
      east-certificate: { condition: service_completed_successfully }

  west:
    <<: *daemon
    command: daemon start --shard 1
    volumes:
      - west:/var/lib/gortex
      - west-tls:/etc/gortex/tls:ro
      - ./config:/etc/gortex/config:ro
    depends_on:
      west-certificate: { condition: service_completed_successfully }

  proxy:
    <<: *server
    command: >-
      proxy --tls-dir /etc/gortex/tls --peer east@east:7443 --peer west@west:7443 --edges
      --http-addr 0.0.0.0:7411 --http-behind-tls-proxy
    # This is plain HTTP, so it stays on loopback. To serve other hosts, put a TLS proxy in front.
    ports: ['127.0.0.1:7411:7411']
    volumes: ['proxy:/var/lib/gortex', 'proxy-tls:/etc/gortex/tls:ro']
    depends_on:
      proxy-certificate: { condition: service_completed_successfully }
      east: { condition: service_started }
      west: { condition: service_started }

volumes:
  ca:
  east:
  east-tls:
  west:
  west-tls:
  proxy:
  proxy-tls:
