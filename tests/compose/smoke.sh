#!/usr/bin/env bash
# Tries a new, running stack at https://localhost:PORT as an operator would. It deletes its volumes.
set -euo pipefail
cd "$(dirname "$0")/../.."

url=$(sed -n 's/^PUBLIC_URL=//p' .env)
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

fail() {
  echo "$1" >&2
  exit 1
}

[[ $url == https://localhost:* ]] || fail "This makes an admin, so it runs only on a trial stack."
docker compose cp web:/data/caddy/pki/authorities/local/root.crt "$folder/root.crt"

ask() {
  curl --silent --show-error --ipv4 --cacert "$folder/root.crt" "$@"
}

post() {
  ask --fail-with-body --header 'content-type: application/json' --data "$2" "${@:3}" "$url$1"
}

gatehouse() {
  docker compose run --rm -T tools "$@"
}

for service in web hasura keycloak actions worker scanner postgres; do
  [[ $(docker compose exec -T "$service" id -u) != 0 ]] || fail "$service runs as root."
done

for path in /v1/metadata /v2/query /internal/auth /metrics /admin/master/console/ /realms/master; do
  status=$(ask --output /dev/null --write-out '%{http_code}' "$url$path")
  [[ $status == 404 ]] || fail "$path answers $status."
done

link=$(docker compose logs actions | grep -o 'first-admin/[[:alnum:]_-]*' | tail -1)
password=Smoke-$(openssl rand -hex 8)-1
post "/api/$link" "$(
  printf '{"email":"ada@firm.test","name":"Ada","familyName":"King",'
  printf '"password":"%s","confirmPassword":"%s"}' "$password" "$password"
)"

reply=$(post /v1/graphql '{"query":"{ session { email } }"}' \
  --header "authorization: Bearer $(gatehouse token ada@firm.test)")
[[ $reply == *ada@firm.test* ]] || fail "GraphQL answered $reply"

deploy/backup "$folder/backup"
docker compose down --volumes
deploy/restore "$folder/backup"
docker compose up --wait
[[ $(gatehouse accounts move) == *"1 already in Keycloak"* ]] || fail "The admin's account is lost."
gatehouse audit verify
echo "The stack works, and comes back from a backup."
