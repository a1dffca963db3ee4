FROM node:20.20.2-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# The project's own scripts need the sources, which come next.
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build
# With no lock file, the launcher leaves node_modules as it finds it.
RUN npm prune --omit=dev --ignore-scripts \
  && rm -rf package-lock.json .cache \
  && chmod -R a+rX .

# Debian 13, whose pg_dump is of the same major version as the stack's Postgres.
FROM node:20.20.2-trixie-slim AS server
RUN apt-get update \
  && apt-get install -y --no-install-recommends postgresql-client-17 \
  && rm -rf /var/lib/apt/lists/*
ENV NODE_ENV=production DATA_DIR=/data
WORKDIR /app
COPY --from=build /app .
RUN ln -s /app/cli/gatehouse.mjs /usr/local/bin/gatehouse \
  && install -d -m 700 -o node -g node /data /backups
USER node
ENTRYPOINT ["gatehouse"]

# Debian 12, whose scanners are the versions that the tests run.
FROM node:20.20.2-bookworm-slim AS scanner
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates nmap testssl.sh wapiti \
  && rm -rf /var/lib/apt/lists/*
ENV NODE_ENV=production
WORKDIR /app
COPY --from=build /app .
RUN ln -s /app/cli/gatehouse.mjs /usr/local/bin/gatehouse
USER node
ENTRYPOINT ["gatehouse"]

FROM caddy:2.11.2-alpine AS web
# A copy has no file capability. With one, it cannot start once all capabilities are dropped.
RUN cp /usr/bin/caddy /usr/bin/caddy.plain \
  && mv /usr/bin/caddy.plain /usr/bin/caddy \
  && chown -R 1000:1000 /data
COPY --from=build /app/deploy/Caddyfile /etc/caddy/Caddyfile
COPY --from=build /app/web/dist /srv/web
USER 1000:1000
