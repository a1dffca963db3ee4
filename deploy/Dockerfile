FROM node:20-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci
COPY . .
RUN npm run build
# With no lock file, the launcher leaves node_modules as it finds it.
RUN npm prune --omit=dev && rm package-lock.json

FROM node:20-bookworm-slim AS server
ENV NODE_ENV=production DATA_DIR=/data
RUN apt-get update \
  && apt-get install -y --no-install-recommends nmap testssl.sh wapiti \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app .
RUN ln -s /app/cli/gatehouse.mjs /usr/local/bin/gatehouse && install -d -o node -g node /data
USER node
ENTRYPOINT ["gatehouse"]

FROM caddy:2 AS web
COPY deploy/Caddyfile /etc/caddy/Caddyfile
COPY --from=build /app/web/dist /srv/web
