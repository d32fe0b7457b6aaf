# Alerting rules for Prometheus. To use them, add this to prometheus.yml:
#
#   rule_files: [alerts.yml]
#
# See operations.md for what each metric means.
# Every frontier reports the same figures of the cluster, so the rules take their max.
groups:
  - name: amble
    rules:
      - alert: AmbleFrontierDown
        # A frontier that cannot reach Postgres reports NaN, which fails the comparison.
        expr: absent(amble_runs_running >= 0)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No frontier is up and connected to Postgres, so no run makes progress.

      - alert: AmblePartitionsUnowned
        expr: max(amble_partitions_leased) < max(amble_partitions_all)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Some partitions have no fetcher, so their hosts get no requests.

      - alert: AmbleStoreBroken
        expr: amble_store_broken > 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: A replica cannot use the body store or its temporary folder, so its work waits.
          description: Its log has the cause and the remedy. Runs continue by themselves once it is repaired.

      - alert: AmbleStalled
        expr: max(amble_hosts_ready) > 0 unless sum(rate(amble_requests_seconds_count[15m])) > 0
        for: 15m
        labels: {severity: critical}
        annotations:
          summary: Hosts have work that is due, but no request has been sent.
          description: Look at the logs of the fetchers and of reveal, and at Kafka and the body store.

      - alert: AmbleItemsUnsent
        expr: max(amble_items_unsent) > 1000
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Items are saved, but cannot be published to Kafka.

      - alert: AmbleSitesRefusing
        expr: >-
          sum(rate(amble_requests_seconds_count{status=~"refused|5xx|none"}[15m]))
          / sum(rate(amble_requests_seconds_count[15m])) > 0.2
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Over a fifth of all requests are refused, fail or get no answer.
          description: "`amble hosts` shows which hosts, and why."

      - alert: AmbleScheduleLate
        expr: max(amble_schedules_overdue) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: A scheduled job has not started. Its previous run may still be going on.

      - alert: AmbleRunPaused
        expr: max(amble_runs_paused) > 0
        for: 24h
        labels: {severity: warning}
        annotations:
          summary: A run has been paused for a day. Resume or cancel it, since it stops old bodies from being deleted.

      - alert: AmbleRunAlerted
        expr: max(amble_alerts_recent) > 0
        labels: {severity: warning}
        annotations:
          summary: A run raised an alert within the last hour.
          description: The dashboard's Alerts page has the cause, and the page that shows it.
