# Nothing comes in or goes out but DNS, and what the policies below allow.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: only-dns
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: amble}
  policyTypes: [Ingress, Egress]
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
---
# The API, the dashboard and the metrics, for namespaces labelled amble.dev/client=true.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: clients
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: amble, app.kubernetes.io/component: service}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {amble.dev/client: "true"}
      ports: [{port: 8080}]
---
# Kafka, Postgres and S3, wherever they are. Narrow this to your own addresses.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-storage
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: amble, app.kubernetes.io/component: service}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 9092, endPort: 9098}, {port: 5432}, {port: 443}]
---
# Sites for the fetcher, and webhooks for the frontier: public addresses only. Add what AMBLE_ALLOW_NET names.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-the-web
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: amble}
    matchExpressions:
      - {key: app.kubernetes.io/name, operator: In, values: [fetcher, frontier]}
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock:
            cidr: 2000::/3
