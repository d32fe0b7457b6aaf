# Bind a cloud role to this account, in place of the store's key in the Secret.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: amble
automountServiceAccountToken: false
---
# The agent of EKS Pod Identity. A web identity needs only STS, on the port 443 of `to-storage`.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-pod-identity
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: amble, app.kubernetes.io/component: service}
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock: {cidr: 169.254.170.23/32}
        - ipBlock: {cidr: "fd00:ec2::23/128"}
      ports: [{port: 80}]
