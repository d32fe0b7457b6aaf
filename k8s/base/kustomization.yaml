# Amble's three services, for a team's own Kafka, Postgres and S3. Override the settings in an overlay of your own, and
# supply the Secret `amble`: see docs/deploy.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: amble
labels:
  - pairs: {app.kubernetes.io/part-of: amble}
    includeTemplates: true
resources:
  - namespace.yaml
  - frontier.yaml
  - fetcher.yaml
  - reveal.yaml
  - network.yaml
  - identity.yaml
patches:
  - path: service-pod.yaml
    target: {kind: Deployment, labelSelector: app.kubernetes.io/component=service}
configMapGenerator:
  - name: amble
    literals:
      - SPRING_KAFKA_BOOTSTRAP_SERVERS=kafka:9092
      - SPRING_DATASOURCE_URL=jdbc:postgresql://postgres:5432/amble
      - SPRING_DATASOURCE_USERNAME=amble
      - AMBLE_STORE=s3://amble/bodies
      - AWS_REGION=us-east-1
      - AMBLE_PARTITIONS=12
      - LOGGING_STRUCTURED_FORMAT_CONSOLE=ecs
images:
  - {name: amble/frontier, newTag: 0.2.0}
  - {name: amble/fetcher, newTag: 0.2.0}
  - {name: amble/reveal, newTag: 0.2.0}
