# Added to docker-compose.yml for the API and browser tests, on Linux. It holds the demo, whose
# password is public, so it has a name and volumes of its own and listens only on loopback.
#
# The tests start servers on loopback for the product to scan and call. So every service but
# Postgres shares the host's network here, and smoke.sh tries the real networks.
name: gatehouse-test

x-on-host: &on-host
  network_mode: host

x-scanner-settings: &scanner-settings
  DATABASE_URL: postgresql://gatehouse:${DATABASE_PASSWORD}@127.0.0.1:15432/gatehouse
  HOST: 127.0.0.1
  METRICS_HOST: 127.0.0.1
  SCAN_ALLOWED_ONLY: "true"

x-settings: &settings
  <<: *scanner-settings
  KEYCLOAK_URL: http://127.0.0.1:18180
  SMTP_URL: smtp://127.0.0.1:11025
  MAIL_FROM: portal@firm.test

services:
  postgres:
    ports: ["127.0.0.1:15432:5432"]
    networks: [console]

  mailpit:
    <<: *on-host
    image: axllent/mailpit:v1.30.4
    command:
      - --smtp=127.0.0.1:11025
      - --listen=127.0.0.1:18025
      - --max=0
      - --disable-version-check
      - --smtp-disable-rdns
      - --block-remote-css-and-fonts
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:18025/readyz"]
      interval: 2s

  web:
    <<: *on-host
    networks: !reset []
    ports: !reset []
    sysctls: !reset {}
    environment:
      BIND_ADDRESS: 127.0.0.1
      HTTP_PORT: "18000"
      HASURA_ADDRESS: 127.0.0.1:8080
      ACTIONS_ADDRESS: 127.0.0.1:13000
      KEYCLOAK_ADDRESS: 127.0.0.1:18180

  hasura:
    <<: *on-host
    networks: !reset []
    ports: !reset []
    environment:
      DATABASE_URL: postgresql://gatehouse:${DATABASE_PASSWORD}@127.0.0.1:15432/gatehouse?options=-c%20statement_timeout%3D30s
      ACTIONS_URL: http://127.0.0.1:13001
      HASURA_GRAPHQL_METADATA_DATABASE_URL: postgresql://gatehouse:${DATABASE_PASSWORD}@127.0.0.1:15432/hasura
      HASURA_GRAPHQL_AUTH_HOOK: http://127.0.0.1:13001/internal/auth
      HASURA_GRAPHQL_SERVER_HOST: 127.0.0.1

  keycloak:
    <<: *on-host
    networks: !reset []
    environment:
      KC_DB_URL: jdbc:postgresql://127.0.0.1:15432/keycloak
      # The default opens a port on which to look for other servers.
      KC_CACHE: local
      KC_HTTP_HOST: 127.0.0.1
      KC_HTTP_PORT: "18180"

  migrate:
    <<: *on-host
    networks: !reset []
    environment:
      DATABASE_URL: postgresql://gatehouse:${DATABASE_PASSWORD}@127.0.0.1:15432/gatehouse
      HASURA_URL: http://127.0.0.1:8080

  demo:
    <<: *on-host
    build: { context: ., dockerfile: deploy/Dockerfile, target: server }
    entrypoint: [node, --import=tsx, tests/compose/demo.ts]
    init: true
    depends_on:
      migrate: { condition: service_completed_successfully }
      keycloak: { condition: service_healthy }
    environment:
      <<: *settings
      PORT: "13002"
      PUBLIC_URL: ${PUBLIC_URL}
      AUDIT_KEY: ${AUDIT_KEY}
      SECRETS_KEY: ${SECRETS_KEY}
      KEYCLOAK_CLIENT_SECRET: ${KEYCLOAK_CLIENT_SECRET}
    volumes:
      - files:/data
      - ./tests/compose/demo.ts:/app/tests/compose/demo.ts:ro
    healthcheck:
      test: [CMD, node, /app/deploy/health-check.mjs]
      interval: 5s
      start_period: 10m

  actions:
    <<: *on-host
    networks: !reset []
    # Whether it holds the demo, and so may call nothing beyond loopback, is decided at its start.
    depends_on:
      demo: { condition: service_healthy }
    environment:
      <<: *settings
      PORT: "13000"
      INTERNAL_PORT: "13001"
      TRUSTED_PROXIES: 127.0.0.1

  worker:
    <<: *on-host
    networks: !reset []
    depends_on:
      mailpit: { condition: service_healthy }
    environment:
      <<: *settings
      PORT: "13003"

  scanner:
    <<: *on-host
    networks: !reset []
    environment:
      <<: *scanner-settings
      PORT: "13004"
