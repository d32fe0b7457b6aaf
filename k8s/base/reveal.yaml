# Reveal, which reads the responses. It runs sites' scripts, so it gets neither the token nor the database's password.
# service-pod.yaml adds the rest.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: reveal
  labels: {app.kubernetes.io/name: reveal, app.kubernetes.io/component: service}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: reveal}
  template:
    metadata:
      labels: {app.kubernetes.io/name: reveal, app.kubernetes.io/component: service}
    spec:
      containers:
        - name: amble
          image: amble/reveal
          resources:
            requests: {cpu: 500m, memory: 2Gi}
            limits: {memory: 2Gi}
          env:
            # Chromium's sandbox needs user namespaces, which the default seccomp profile refuses.
            - {name: AMBLE_BROWSER_SANDBOX, value: "false"}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: reveal
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: reveal}
