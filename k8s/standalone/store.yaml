apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: store
  labels: {app.kubernetes.io/component: storage}
spec:
  serviceName: store
  selector:
    matchLabels: {app.kubernetes.io/name: store}
  template:
    metadata:
      labels: {app.kubernetes.io/name: store, app.kubernetes.io/component: storage}
    spec:
      securityContext: {runAsUser: 1000, runAsGroup: 1000, fsGroup: 1000}
      containers:
        - name: server
          image: chrislusf/seaweedfs:4.47
          command: [weed, server]
          args: # only the S3 server asks for a key, so only it leaves loopback
            - -dir=/data
            - -ip=127.0.0.1
            - -ip.bind=127.0.0.1
            - -master.telemetry=false
            - -master.volumeSizeLimitMB=1024
            - -volume.max=0
            - -s3
            - -s3.ip.bind=0.0.0.0
            - -s3.port.iceberg=0
          env:
            - name: AWS_ACCESS_KEY_ID
              valueFrom:
                secretKeyRef: {name: amble, key: store-key-id}
            - name: AWS_SECRET_ACCESS_KEY
              valueFrom:
                secretKeyRef: {name: amble, key: store-secret-key}
            # Without a key, the S3 server's gRPC port has no login. This one is a secret that reveal does not have.
            - name: WEED_JWT_FILER_SIGNING_KEY
              valueFrom:
                secretKeyRef: {name: amble, key: database-password}
            - {name: WEED_S3_PORT_LANCE, value: "0"}
          ports:
            - {name: main, containerPort: 8333}
          readinessProbe:
            tcpSocket: {port: main}
          resources:
            requests: {cpu: 250m, memory: 1Gi}
            limits: {memory: 1Gi}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 100Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: store
spec:
  selector: {app.kubernetes.io/name: store}
  ports:
    - {name: main, port: 8333}
