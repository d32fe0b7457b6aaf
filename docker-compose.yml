# Amble as separate services, with a Kafka, a Postgres and an S3 store of its own. See docs/deploy.md.
#
#   for name in AMBLE_TOKEN DATABASE_PASSWORD STORE_PASSWORD; do echo $name=$(openssl rand -hex 24); done > .env
#   docker compose up --build --scale fetcher=3
name: amble

x-password: &password ${DATABASE_PASSWORD:?set it in .env to a long random password}

x-store-key: &store-key
  AWS_ACCESS_KEY_ID: amble
  AWS_SECRET_ACCESS_KEY: ${STORE_PASSWORD:?set it in .env to a long random password}

x-settings: &settings
  <<: *store-key
  SPRING_KAFKA_BOOTSTRAP_SERVERS: kafka:9092
  AMBLE_STORE: s3://amble/bodies
  AWS_ENDPOINT_URL_S3: http://store:8333
  AWS_REGION: us-east-1
  LOGGING_STRUCTURED_FORMAT_CONSOLE: ecs
  # Passed on from the shell or .env, where they are set.
  AMBLE_ALLOW_NET:
  AMBLE_GROUP_RATE:
  AMBLE_OPEN_SEEDS:
  AMBLE_PARTITIONS:
  AMBLE_PROXY:
  AMBLE_RETENTION:
  AMBLE_DELETE_RUNS_AFTER:

x-database: &database
  SPRING_DATASOURCE_URL: jdbc:postgresql://postgres:5432/amble
  SPRING_DATASOURCE_USERNAME: amble
  SPRING_DATASOURCE_PASSWORD: *password

x-service: &service
  restart: unless-stopped
  read_only: true
  volumes: [/tmp] # on disk, one for each replica: bodies are spooled here, and a tmpfs would count as memory
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 60s
  mem_limit: 1g
  depends_on:
    kafka: {condition: service_healthy}
    postgres: {condition: service_healthy}
    store: {condition: service_healthy}

services:
  frontier:
    <<: *service
    image: amble/frontier:0.2.0
    build: {context: ., target: frontier}
    environment:
      <<: [*settings, *database]
      AMBLE_TOKEN: ${AMBLE_TOKEN:?set it in .env to a long random token}
    ports: ["127.0.0.1:8080:8080"]

  fetcher:
    <<: *service
    image: amble/fetcher:0.2.0
    build: {context: ., target: fetcher}
    environment:
      <<: [*settings, *database]

  reveal:
    <<: *service
    image: amble/reveal:0.2.0
    build: {context: ., target: reveal}
    mem_limit: 2g
    environment:
      <<: *settings
      AMBLE_BROWSER_SANDBOX: "false" # it needs user namespaces, which Docker's seccomp profile refuses
    networks: [inside] # sites' scripts run here, with no route to the web

  kafka:
    image: apache/kafka:4.1.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: INSIDE://:9092,HOST://:9094,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka:9092,HOST://127.0.0.1:9094
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INSIDE:PLAINTEXT,HOST:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INSIDE
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ["kafka:/var/lib/kafka/data"]
    ports: ["127.0.0.1:9094:9094"]
    networks: [default, inside]
    healthcheck:
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/9092"]
      interval: 3s
      retries: 40

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [-c, max_connections=300, -c, shared_buffers=512MB, -c, idle_in_transaction_session_timeout=60s]
    shm_size: 256m
    environment:
      POSTGRES_USER: amble
      POSTGRES_PASSWORD: *password
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=amble]
      interval: 3s
      retries: 40

  store:
    image: chrislusf/seaweedfs:4.47
    restart: unless-stopped
    command: # only the S3 server asks for a key, so only it leaves loopback
      - server
      - -dir=/data
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -master.telemetry=false
      - -master.volumeSizeLimitMB=256
      - -volume.max=0
      - -s3
      - -s3.ip.bind=0.0.0.0
      - -s3.port.iceberg=0
    environment:
      <<: *store-key
      # Without a key, the S3 server's gRPC port has no login. This one is a secret that reveal does not have.
      WEED_JWT_FILER_SIGNING_KEY: *password
      WEED_S3_PORT_LANCE: 0
    volumes: ["store:/data"]
    networks: [default, inside]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8333/healthz"]
      interval: 3s
      retries: 40

networks:
  inside: {internal: true}

volumes:
  kafka:
  postgres:
  store:
