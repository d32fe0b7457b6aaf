# The frontier, which decides what to fetch and serves the API and the dashboard. service-pod.yaml adds the rest.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: frontier
  labels: {app.kubernetes.io/name: frontier, app.kubernetes.io/component: service}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: frontier}
  template:
    metadata:
      labels: {app.kubernetes.io/name: frontier, app.kubernetes.io/component: service}
    spec:
      containers:
        - name: amble
          image: amble/frontier
          resources:
            requests: {cpu: 500m, memory: 1Gi}
            limits: {memory: 1Gi}
          env:
            - name: AMBLE_TOKEN
              valueFrom:
                secretKeyRef: {name: amble, key: token}
            - name: SPRING_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: amble, key: database-password}
          lifecycle:
            preStop: # until the Service has stopped sending requests here
              exec: {command: [sleep, "5"]}
---
apiVersion: v1
kind: Service
metadata:
  name: frontier
spec:
  selector: {app.kubernetes.io/name: frontier}
  ports:
    - {name: http, port: 8080, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: frontier
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: frontier}
