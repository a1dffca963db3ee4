# Write .env first, with `deploy/make-env https://portal.example`. See docs/compose.md.
name: gatehouse

x-confined: &confined
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  read_only: true
  logging:
    driver: local

x-server: &server
  <<: *confined
  build: { context: ., dockerfile: deploy/Dockerfile, target: server }
  init: true
  # SHUTDOWN_SECONDS, and the ten that a process may take after them.
  stop_grace_period: 35s

x-server-health: &server-health
  test: [CMD, node, /app/deploy/health-check.mjs]
  interval: 10s
  timeout: 10s
  start_period: 3m

x-database: &database
  DATABASE_URL: postgresql://gatehouse:${DATABASE_PASSWORD:?is not in .env}@postgres/gatehouse

x-scripts: &scripts
  ANALYTICS_SCRIPT_URL: ${ANALYTICS_SCRIPT_URL:-}
  TOUR_SCRIPT_URL: ${TOUR_SCRIPT_URL:-}

# All that a scan worker is told.
x-scanner-settings: &scanner-settings
  <<: *database
  PUBLIC_URL: ${PUBLIC_URL:?is not in .env}
  FIRM_NAME: ${FIRM_NAME:-Gatehouse}
  SECRETS_KEY: ${SECRETS_KEY:?is not in .env}
  SCAN_ALLOWED_ONLY: ${SCAN_ALLOWED_ONLY:-}
  DATABASE_POOL_SIZE: ${DATABASE_POOL_SIZE:-}
  LOG_LEVEL: ${LOG_LEVEL:-}
  LOG_FORMAT: ${LOG_FORMAT:-}
  METRICS_HOST: 0.0.0.0
  METRICS_PORT: ${METRICS_PORT:-}

x-worker-settings: &worker-settings
  <<: [*scanner-settings, *scripts]
  AUDIT_KEY: ${AUDIT_KEY:?is not in .env}
  KEYCLOAK_URL: http://keycloak:8080
  KEYCLOAK_CLIENT_SECRET: ${KEYCLOAK_CLIENT_SECRET:?is not in .env}
  KEV_FEED_URL: ${KEV_FEED_URL:-}
  THREAT_FEED_URLS: ${THREAT_FEED_URLS:-}
  GRAPH_POLLING: ${GRAPH_POLLING:-}
  GRAPH_LOGIN_URL: ${GRAPH_LOGIN_URL:-}
  GRAPH_API_URL: ${GRAPH_API_URL:-}
  SMTP_URL: ${SMTP_URL:-}
  MAIL_FROM: ${MAIL_FROM:-}
  S3_BUCKET: ${S3_BUCKET:-}
  S3_ENDPOINT: ${S3_ENDPOINT:-}
  S3_REGION: ${S3_REGION:-}
  S3_ACCESS_KEY_ID: ${S3_ACCESS_KEY_ID:-}
  S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:-}
  VAULT_URL: ${VAULT_URL:-}
  VAULT_TOKEN: ${VAULT_TOKEN:-}
  VAULT_MOUNT: ${VAULT_MOUNT:-}
  VAULT_NAMESPACE: ${VAULT_NAMESPACE:-}
  STRIPE_SECRET_KEY: ${STRIPE_SECRET_KEY:-}
  STRIPE_WEBHOOK_SECRET: ${STRIPE_WEBHOOK_SECRET:-}
  HUBSPOT_ACCESS_TOKEN: ${HUBSPOT_ACCESS_TOKEN:-}
  HUBSPOT_CLIENT_SECRET: ${HUBSPOT_CLIENT_SECRET:-}
  HUBSPOT_PIPELINE: ${HUBSPOT_PIPELINE:-}
  HUBSPOT_STAGES: ${HUBSPOT_STAGES:-}

x-actions-settings: &actions-settings
  <<: *worker-settings
  ACTIONS_SECRET: ${ACTIONS_SECRET:?is not in .env}

services:
  web:
    <<: *confined
    build: { context: ., dockerfile: deploy/Dockerfile, target: web }
    restart: unless-stopped
    depends_on:
      actions: { condition: service_healthy }
      hasura: { condition: service_healthy }
      keycloak: { condition: service_healthy }
    environment:
      <<: *scripts
      PUBLIC_URL: ${PUBLIC_URL}
      CERTIFICATE: ${CERTIFICATE:-automatic}
      LOAD_BALANCERS: ${LOAD_BALANCERS:-}
    ports:
      # Caddy listens on the port in PUBLIC_URL.
      - ${LISTEN_ADDRESS:-0.0.0.0}:${PUBLIC_PORT:-443}:${PUBLIC_PORT:-443}
      - ${LISTEN_ADDRESS:-0.0.0.0}:${REDIRECT_PORT:-80}:80
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 0
    networks: [edge, services]
    volumes:
      - caddy:/data
      - ./certificates:/certificates:ro
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8081/"]
      interval: 10s

  hasura:
    <<: *confined
    image: hasura/graphql-engine:v2.48.10-ce
    user: "1001:1001"
    restart: unless-stopped
    depends_on:
      postgres: { condition: service_healthy }
    environment:
      # The metadata names these three. The timeout is the only limit on a socket's queries.
      DATABASE_URL: postgresql://gatehouse:${DATABASE_PASSWORD}@postgres/gatehouse?options=-c%20statement_timeout%3D30s
      ACTIONS_URL: http://actions:3001
      ACTIONS_SECRET: ${ACTIONS_SECRET}
      HASURA_GRAPHQL_METADATA_DATABASE_URL: postgresql://gatehouse:${DATABASE_PASSWORD}@postgres/hasura
      HASURA_GRAPHQL_ADMIN_SECRET: ${HASURA_ADMIN_SECRET:?is not in .env}
      HASURA_GRAPHQL_AUTH_HOOK: http://actions:3001/internal/auth
      HASURA_GRAPHQL_AUTH_HOOK_MODE: POST
      HASURA_GRAPHQL_CONFIGURED_HEADER_PRECEDENCE: "true"
      HASURA_GRAPHQL_CORS_DOMAIN: ${PUBLIC_URL}
      HASURA_GRAPHQL_ENABLED_APIS: graphql,metadata,config
      # Its request logs print a refused mutation's variables, which can hold a password.
      HASURA_GRAPHQL_ENABLED_LOG_TYPES: startup
      HASURA_GRAPHQL_ENABLE_CONSOLE: "true"
      HASURA_GRAPHQL_CONSOLE_ASSETS_DIR: /srv/console-assets
      HASURA_GRAPHQL_ENABLE_TELEMETRY: "false"
    ports:
      - 127.0.0.1:${HASURA_CONSOLE_PORT:-8080}:8080
    networks: [console, services, database]
    tmpfs: [/tmp]
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8080/healthz"]
      interval: 10s
      start_period: 3m

  keycloak:
    <<: *confined
    image: quay.io/keycloak/keycloak:26.4.7
    user: "1000:0"
    # A new container rebuilds the server for its options, inside /opt/keycloak.
    read_only: false
    restart: unless-stopped
    command: [start, --import-realm]
    depends_on:
      postgres: { condition: service_healthy }
    environment:
      KC_DB: postgres
      KC_DB_URL: jdbc:postgresql://postgres/keycloak
      KC_DB_USERNAME: keycloak
      KC_DB_PASSWORD: ${KEYCLOAK_DATABASE_PASSWORD:?is not in .env}
      KC_DB_POOL_MAX_SIZE: "20"
      KC_HEALTH_ENABLED: "true"
      KC_HOSTNAME: ${PUBLIC_URL}
      KC_HOSTNAME_BACKCHANNEL_DYNAMIC: "true"
      KC_HTTP_ENABLED: "true"
      KC_PROXY_HEADERS: xforwarded
      KC_BOOTSTRAP_ADMIN_USERNAME: admin
      KC_BOOTSTRAP_ADMIN_PASSWORD: ${KEYCLOAK_ADMIN_PASSWORD:?is not in .env}
      # The default is 70% of the host's memory.
      JAVA_OPTS_KC_HEAP: -Xms128m -Xmx1g
      # The realm file names these three.
      KEYCLOAK_CLIENT_SECRET: ${KEYCLOAK_CLIENT_SECRET}
      PUBLIC_URL: ${PUBLIC_URL}
      FIRM_NAME: ${FIRM_NAME:-Gatehouse}
    networks: [services, database]
    volumes:
      - ./deploy/gatehouse-realm.json:/opt/keycloak/data/import/gatehouse-realm.json:ro
      - ./deploy/keycloak-theme:/opt/keycloak/themes/gatehouse:ro
      - ./deploy/keycloak-is-ready:/opt/keycloak/bin/is-ready:ro
    healthcheck:
      test: [CMD, bash, /opt/keycloak/bin/is-ready]
      interval: 10s
      start_period: 5m

  migrate:
    <<: *server
    command: [migrate]
    depends_on:
      hasura: { condition: service_healthy }
    environment:
      <<: *database
      HASURA_URL: http://hasura:8080
      HASURA_ADMIN_SECRET: ${HASURA_ADMIN_SECRET}
    networks: [database]
    tmpfs: [/tmp]

  actions:
    <<: *server
    restart: unless-stopped
    command: [actions, --no-jobs]
    depends_on:
      migrate: { condition: service_completed_successfully }
    environment:
      <<: *actions-settings
      HOST: 0.0.0.0
      # Only containers reach it, and Caddy sends one address, which it has seen itself.
      TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    networks: [services, database, outbound]
    # On disk, because a 2 GB upload waits in /tmp on its way to S3.
    volumes: [files:/data, /tmp]
    healthcheck: *server-health

  worker:
    <<: *server
    restart: unless-stopped
    command: [worker, --except, scans]
    depends_on:
      actions: { condition: service_healthy }
    environment: *worker-settings
    networks: [database, outbound]
    volumes: [files:/data, /tmp]
    healthcheck: *server-health

  scanner:
    <<: *server
    build: { context: ., dockerfile: deploy/Dockerfile, target: scanner }
    restart: unless-stopped
    command: [worker, --lanes, scans]
    depends_on:
      actions: { condition: service_healthy }
    environment: *scanner-settings
    networks: [scan-queue, scanning]
    volumes: [/tmp]
    healthcheck: *server-health
    deploy:
      replicas: ${SCANNERS:-1}

  # For commands, as in `docker compose run --rm tools audit verify`.
  tools:
    <<: *confined
    # Not one of its own, which `up --build` would leave at an earlier release.
    image: ${COMPOSE_PROJECT_NAME}-actions
    pull_policy: never
    user: node
    init: true
    profiles: [tools]
    command: [--help]
    depends_on:
      postgres: { condition: service_healthy }
    environment: *actions-settings
    # Its output can be a token, a link or a whole backup.
    logging: { driver: none }
    networks: [database, outbound]
    volumes: [files:/data, /tmp]

  postgres:
    <<: *confined
    image: postgres:17.10-bookworm
    user: postgres
    restart: unless-stopped
    # Keep-alives free the locks of a scan host that has vanished.
    command: >-
      postgres -c jit=off -c random_page_cost=1.1 -c max_connections=200 -c timezone=UTC
      -c tcp_keepalives_idle=30
    shm_size: 256mb
    stop_grace_period: 1m
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?is not in .env}
      POSTGRES_INITDB_ARGS: --locale=C.UTF-8 --data-checksums
      DATABASE_PASSWORD: ${DATABASE_PASSWORD}
      KEYCLOAK_DATABASE_PASSWORD: ${KEYCLOAK_DATABASE_PASSWORD}
    networks: [database, scan-queue]
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./deploy/create-databases.sql:/docker-entrypoint-initdb.d/create-databases.sql:ro
    tmpfs: [/tmp, "/var/run/postgresql:uid=999,gid=999"]
    healthcheck:
      # Over TCP, which stays closed until the databases have been created.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]
      interval: 5s
      start_period: 2m

# An internal network has no route out. Docker publishes no port of a container that has only those.
networks:
  services: { internal: true }
  database: { internal: true }
  scan-queue: { internal: true }
  edge:
  console:
  outbound:
  scanning:

volumes:
  postgres:
  files:
  caddy:
