# A scan worker on a host of its own. See docs/compose.md.
name: gatehouse-scanner

services:
  scanner:
    build: { context: .., dockerfile: deploy/Dockerfile, target: scanner }
    command: [worker, --lanes, scans]
    restart: unless-stopped
    init: true
    stop_grace_period: 35s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    read_only: true
    logging:
      driver: local
    environment:
      DATABASE_URL: ${DATABASE_URL:?is not in .env}
      PUBLIC_URL: ${PUBLIC_URL:?is not in .env}
      FIRM_NAME: ${FIRM_NAME:-Gatehouse}
      SECRETS_KEY: ${SECRETS_KEY:?is not in .env}
      SCAN_ALLOWED_ONLY: ${SCAN_ALLOWED_ONLY:-}
      DATABASE_POOL_SIZE: ${DATABASE_POOL_SIZE:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      LOG_FORMAT: ${LOG_FORMAT:-}
      METRICS_HOST: 0.0.0.0
      METRICS_PORT: ${METRICS_PORT:-}
    volumes: [/tmp]
    healthcheck:
      test: [CMD, node, /app/deploy/health-check.mjs]
      interval: 10s
      timeout: 10s
      start_period: 3m
