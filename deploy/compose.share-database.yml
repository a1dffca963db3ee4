# Added to docker-compose.yml, for scan workers on other hosts. See docs/compose.md.
# Postgres has no TLS here, so the address must be this host's own end of a VPN.
services:
  postgres:
    ports:
      - ${DATABASE_ADDRESS:?is not in .env}:5432:5432
    networks: [shared-database]

networks:
  shared-database:
