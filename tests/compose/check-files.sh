#!/usr/bin/env bash
# Checks every Compose file and workflow, with no Docker engine.
set -euo pipefail
cd "$(dirname "$0")/../.."

# Prints where a program is, and gets it from conda-forge if need be.
program() {
  local prefix=$PWD/.cache/$1
  command -v "$1" && return
  [[ -x $prefix/bin/$1 ]] ||
    micromamba create -qy -p "$prefix" --override-channels -c conda-forge "$1" >&2
  echo "$prefix/bin/$1"
}

compose=(docker compose)
docker compose version >/dev/null 2>&1 || compose=("$(program docker-compose)")

folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
node cli/gatehouse.mjs env https://portal.example --output "$folder/.env" >/dev/null

accepts() {
  "${compose[@]}" --env-file "$folder/.env" --profile tools "${@/#/--file=}" config --quiet
}

accepts docker-compose.yml
accepts docker-compose.yml tests/compose/compose.test.yml
DATABASE_ADDRESS=10.8.0.1 accepts docker-compose.yml deploy/compose.share-database.yml
DATABASE_URL=postgresql://10.8.0.1/gatehouse accepts deploy/compose.scan-worker.yml
"$(program actionlint)" .github/workflows/*.yml
echo "The Compose files and the workflows are valid."
