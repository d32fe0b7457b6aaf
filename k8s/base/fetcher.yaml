# The fetcher, which sends the requests to sites. The autoscaler owns the number of replicas. service-pod.yaml adds the rest.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: fetcher
  labels: {app.kubernetes.io/name: fetcher, app.kubernetes.io/component: service}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: fetcher}
  template:
    metadata:
      labels: {app.kubernetes.io/name: fetcher, app.kubernetes.io/component: service}
    spec:
      containers:
        - name: amble
          image: amble/fetcher
          resources:
            requests: {cpu: 500m, memory: 768Mi}
            limits: {memory: 768Mi}
          env:
            - name: SPRING_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: amble, key: database-password}
---
# Queued URLs are in Postgres, so Kafka's lag does not show them. Needs an external metrics adapter: see docs/deploy.md.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: fetcher
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: fetcher}
  minReplicas: 2
  maxReplicas: 12 # AMBLE_PARTITIONS: more would have no work
  metrics:
    - type: External
      external:
        metric: {name: amble_hosts_ready}
        target: {type: AverageValue, averageValue: "500"}
  behavior:
    scaleDown: # every hand-over pauses its hosts for an interval
      stabilizationWindowSeconds: 600
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: fetcher
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: fetcher}
