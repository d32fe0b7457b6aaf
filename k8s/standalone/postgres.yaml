apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: postgres
  labels: {app.kubernetes.io/component: storage}
spec:
  serviceName: postgres
  selector:
    matchLabels: {app.kubernetes.io/name: postgres}
  template:
    metadata:
      labels: {app.kubernetes.io/name: postgres, app.kubernetes.io/component: storage}
    spec:
      securityContext: {runAsUser: 999, runAsGroup: 999, fsGroup: 999}
      containers:
        - name: server
          image: postgres:17
          args: [-c, max_connections=300, -c, shared_buffers=512MB, -c, idle_in_transaction_session_timeout=60s]
          env:
            - {name: POSTGRES_USER, value: "amble"}
            - {name: PGDATA, value: "/data/postgres"}
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: {name: amble, key: database-password}
          ports:
            - {name: main, containerPort: 5432}
          readinessProbe:
            exec: {command: [pg_isready, --host=127.0.0.1, --username=amble]}
          resources:
            requests: {cpu: 500m, memory: 2Gi}
            limits: {memory: 2Gi}
          volumeMounts:
            - {name: socket, mountPath: /var/run/postgresql}
            - {name: shm, mountPath: /dev/shm} # parallel queries outgrow the default 64 MB
      volumes:
        - {name: socket, emptyDir: {}}
        - {name: shm, emptyDir: {medium: Memory, sizeLimit: 256Mi}}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 50Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: postgres
spec:
  selector: {app.kubernetes.io/name: postgres}
  ports:
    - {name: main, port: 5432}
