# What the three services' pods have in common.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: each-service
spec:
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
        prometheus.io/path: /actuator/prometheus
    spec:
      serviceAccountName: amble
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60 # covers a fetcher's drain, and each phase of Spring's shutdown
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: amble
          envFrom:
            - configMapRef: {name: amble}
            - secretRef: {name: amble-kafka, optional: true} # SPRING_KAFKA_* and SPRING_SSL_*, for SASL and TLS
          env: # optional, for a cluster that gives its pods a cloud identity
            - name: AWS_ACCESS_KEY_ID
              valueFrom:
                secretKeyRef: {name: amble, key: store-key-id, optional: true}
            - name: AWS_SECRET_ACCESS_KEY
              valueFrom:
                secretKeyRef: {name: amble, key: store-secret-key, optional: true}
          ports:
            - {name: http, containerPort: 8080}
          startupProbe:
            httpGet: {path: /actuator/health/liveness, port: http}
            periodSeconds: 3
            failureThreshold: 100
          livenessProbe:
            httpGet: {path: /actuator/health/liveness, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /actuator/health/readiness, port: http}
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp # bodies on their way to S3, and Chromium's profile
          emptyDir: {sizeLimit: 4Gi}
