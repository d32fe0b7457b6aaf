# Amble with one Kafka, one Postgres and one S3 server of its own. None of the three has a replica.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: amble
labels:
  - pairs: {app.kubernetes.io/part-of: amble}
    includeTemplates: true
resources:
  - ../base
  - kafka.yaml
  - postgres.yaml
  - store.yaml
  - network.yaml
patches:
  - path: storage-pod.yaml
    target: {kind: StatefulSet, labelSelector: app.kubernetes.io/component=storage}
  - target: {kind: NetworkPolicy, name: to-storage}
    patch: |
      - op: replace
        path: /spec/egress
        value:
          - to:
              - podSelector:
                  matchLabels: {app.kubernetes.io/component: storage}
configMapGenerator:
  - name: amble
    behavior: merge
    literals:
      - AWS_ENDPOINT_URL_S3=http://store:8333
