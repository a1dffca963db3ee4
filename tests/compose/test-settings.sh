#!/usr/bin/env bash
# Prints the variables that point the tests at the stack of compose.test.yml.
set -euo pipefail
cd "$(dirname "$0")/../.."

setting() {
  sed -n "s/^$1=//p" .env
}

cat <<END
GATEHOUSE_TEST_URL=$(setting PUBLIC_URL)
GATEHOUSE_TEST_DATABASE_URL=postgresql://postgres:$(setting POSTGRES_PASSWORD)@127.0.0.1:15432/gatehouse
GATEHOUSE_TEST_KEYCLOAK_URL=http://127.0.0.1:18180
GATEHOUSE_TEST_KEYCLOAK_SECRET=$(setting KEYCLOAK_CLIENT_SECRET)
GATEHOUSE_TEST_MAILPIT_URL=http://127.0.0.1:18025
END
