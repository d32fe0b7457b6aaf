# One image for each service: docker build --target frontier|fetcher|reveal -t amble/SERVICE:VERSION .

FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn -B -Dmaven.test.skip -P '!checks' -pl frontier-service,fetcher-service,reveal-service -am package

# Debian, because Ubuntu's Chromium is a snap. Tini reaps the processes that Chromium leaves.
FROM debian:bookworm-slim AS service
RUN apt-get update \
    && apt-get install -y --no-install-recommends openjdk-17-jre-headless ca-certificates curl tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /tmp amble
ENV LANG=C.UTF-8 JDK_JAVA_OPTIONS="-XX:MaxRAMPercentage=60 -XX:+ExitOnOutOfMemoryError"
WORKDIR /app
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=2m \
    CMD ["curl", "--fail", "--silent", "--noproxy", "*", "http://127.0.0.1:8080/actuator/health/readiness"]
ENTRYPOINT ["tini", "--", "java", "-jar", "/app/service.jar"]

FROM service AS frontier
COPY --from=build /src/frontier-service/target/*-exec.jar service.jar
USER 10001

FROM service AS fetcher
COPY --from=build /src/fetcher-service/target/*-exec.jar service.jar
USER 10001

FROM service AS reveal
RUN apt-get update \
    && apt-get install -y --no-install-recommends chromium fonts-liberation \
    && rm -rf /var/lib/apt/lists/*
# Most of the memory is Chromium's.
ENV AMBLE_CHROMIUM=/usr/bin/chromium JDK_JAVA_OPTIONS="-XX:MaxRAMPercentage=30 -XX:+ExitOnOutOfMemoryError"
COPY --from=build /src/reveal-service/target/*-exec.jar service.jar
USER 10001
