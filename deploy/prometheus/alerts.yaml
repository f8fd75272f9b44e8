# Scrape each daemon and proxy in a job whose name starts with gortex.
groups:
  - name: gortex
    rules:
      - alert: GortexDown
        expr: up{job=~"gortex.*"} == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} cannot be scraped'

      - alert: GortexPeerDown
        expr: gortex_peer_up == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} gets no answer from {{ $labels.peer }}'

      - alert: GortexRepoFailed
        expr: gortex_repos{state="failed"} > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} has repos without an index; see gortex status'

      - alert: GortexIndexBehind
        expr: gortex_index_lag_seconds > 900
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'An index on {{ $labels.instance }} is over 15 minutes behind'

      - alert: GortexMirrorsFailing
        expr: gortex_mirrors_failing > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} cannot fetch some mirrors; see gortex status'

      - alert: GortexConfigRejected
        expr: gortex_config_last_reload_successful == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} runs on old settings, and would fail to restart'

      # A certificate from `gortex join` has over five days left while it is being renewed.
      - alert: GortexCertificateExpiring
        expr: gortex_certificate_expiry_timestamp_seconds - time() < 4 * 86400
        for: 15m
        labels: { severity: critical }
        annotations:
          summary: 'The {{ $labels.use }} certificate of {{ $labels.instance }} has under 4 days left'
