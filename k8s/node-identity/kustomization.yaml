# Lets the services use their node's role. Reveal runs sites' scripts, and gets all that this role may do, so prefer a
# role for the pods. In an overlay: components: [../node-identity]
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: {kind: NetworkPolicy, name: to-pod-identity}
    patch: |
      - {op: add, path: /spec/egress/0/to/-, value: {ipBlock: {cidr: 169.254.169.254/32}}}
      - {op: add, path: /spec/egress/0/to/-, value: {ipBlock: {cidr: "fd00:ec2::254/128"}}}
