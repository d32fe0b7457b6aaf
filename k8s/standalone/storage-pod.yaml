# What the pods of Kafka, Postgres and the store have in common.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: each-server
spec:
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false # Kafka's image would take KAFKA_PORT for a setting
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        fsGroupChangePolicy: OnRootMismatch # Postgres refuses a folder that its group can write to
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: server
          startupProbe:
            tcpSocket: {port: main}
            failureThreshold: 60
          livenessProbe:
            tcpSocket: {port: main}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
