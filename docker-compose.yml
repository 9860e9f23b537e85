# Two nodes behind a balancer, on http://127.0.0.1:8765. docs/compose.md has the settings.

x-apnap: &apnap
  build:
    context: .
    args:
      APNAP_COMPILE: ${APNAP_COMPILE:-1}
  environment:
    APNAP_PASSWORD: ${APNAP_PASSWORD:-}
  cap_drop: [ALL]
  ulimits: &open-files
    nofile: 65536

x-node: &node
  <<: *apnap
  # deploy/start-broker.sh makes the name under which the nodes may publish.
  entrypoint:
    - sh
    - -c
    - APNAP_MQTT="mqtt://$$(cat /run/broker/publisher)@mosquitto:1883" exec apnap "$$@"
    - apnap
  command: serve --host 0.0.0.0 --port 8765 --behind-proxy --log-format json
  environment:
    APNAP_REDIS: redis://redis:6379
    APNAP_PASSWORD: ${APNAP_PASSWORD:-}
    APNAP_ORIGIN: ${APNAP_ORIGIN:-}
  volumes:
    - cards:/data
    - broker:/run/broker:ro
  depends_on:
    redis: {condition: service_healthy}
    mosquitto: {condition: service_healthy}
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - >-
        import urllib.request as r;
        r.build_opener(r.ProxyHandler({})).open("http://127.0.0.1:8765/healthz", timeout=2)
    interval: 5s
    start_period: 20s
  stop_grace_period: 30s
  restart: unless-stopped

services:
  redis:
    image: redis:7.4-alpine
    command: redis-server /etc/redis.conf
    volumes:
      - ./deploy/redis.conf:/etc/redis.conf:ro
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli -p 6379 ping | grep -q PONG]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  mosquitto:
    image: eclipse-mosquitto:2.0
    command: sh /mosquitto/config/start-broker.sh
    ports:
      - ${APNAP_PUBLISH_HOST:-127.0.0.1}:${APNAP_PUBLISH_MQTT:-1883}:1884
    volumes:
      - ./deploy/mosquitto.conf:/mosquitto/config/mosquitto.conf:ro
      - ./deploy/start-broker.sh:/mosquitto/config/start-broker.sh:ro
      - broker:/run/broker
      - mosquitto:/mosquitto/data
    healthcheck:
      test: [CMD, mosquitto_sub, -h, 127.0.0.1, -p, "1883", -t, health, -E]
      interval: 5s
    restart: unless-stopped

  node1: *node
  node2: *node

  balancer:
    image: haproxy:3.0-alpine
    command: haproxy -f /usr/local/etc/haproxy/haproxy.cfg
    environment:
      LISTEN: 0.0.0.0:8080
      NODE1: node1:8765
      NODE2: node2:8765
    ports:
      - ${APNAP_PUBLISH_HOST:-127.0.0.1}:${APNAP_PUBLISH_PORT:-8765}:8080
    volumes:
      - ./deploy/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    depends_on:
      node1: {condition: service_healthy}
      node2: {condition: service_healthy}
    healthcheck:
      test: [CMD, wget, -q, -Y, "off", -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 5s
    ulimits: *open-files
    restart: unless-stopped

  loadtest:
    <<: *apnap
    profiles: [loadtest]
    command: >-
      loadtest --url ws://balancer:8080/ws
      --matches ${APNAP_MATCHES:-200} --seconds ${APNAP_SECONDS:-60} --think ${APNAP_THINK:-0}
    depends_on:
      balancer: {condition: service_healthy}

volumes:
  broker:
  cards:
  mosquitto:
  redis:
