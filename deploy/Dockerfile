FROM node:20.20.2-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# The project's own scripts need the sources, which come next.
RUN npm ci --ignore-scripts
COPY . .
RUN node cli/task.mjs package
# Without those two files, the command installs and builds nothing, and runs what is in dist/.
RUN npm prune --omit=dev --ignore-scripts \
  && rm -rf package-lock.json vite.config.ts .cache \
  && chmod -R a+rX .

FROM node:20.20.2-bookworm-slim AS base
ENV NODE_ENV=production DATA_DIR=/data
WORKDIR /app
RUN ln -s /app/cli/gatehouse.mjs /usr/local/bin/gatehouse \
  && install -d -m 700 -o node -g node /data
ENTRYPOINT ["gatehouse"]

FROM base AS server
COPY --from=build /app .
USER node

FROM base AS scanner
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates nmap testssl.sh wapiti \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /app .
USER node

FROM caddy:2.11.2-alpine AS web
# A copy has no file capability. With one, it cannot start once all capabilities are dropped.
RUN cp /usr/bin/caddy /usr/bin/caddy.plain \
  && mv /usr/bin/caddy.plain /usr/bin/caddy \
  && chown -R 1000:1000 /data
COPY --from=build /app/deploy/Caddyfile /etc/caddy/Caddyfile
COPY --from=build /app/web/dist /srv/web
USER 1000:1000
