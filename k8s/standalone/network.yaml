# The servers answer Amble's services, and no one else.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-services
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: storage}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: service}
      ports: [{port: main}]
