name: Compose

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: compose-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  production:
    name: The stack as it is deployed
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: deploy/make-env https://localhost:8443
      - run: docker compose up --build --wait
      - run: tests/compose/smoke.sh
      - if: failure()
        run: docker compose logs --tail 300

  tests:
    name: ${{ matrix.name }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: Each role's schema in Hasura
            command: npm run test:schemas
          - name: API tests
            command: npx vitest run --project api
          - name: Browser tests
            command: npx playwright test
    env:
      COMPOSE_FILE: docker-compose.yml:tests/compose/compose.test.yml
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20.20.2
          cache: npm
      - name: Install what the tests run outside the stack
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends nmap testssl.sh wapiti
          npm ci
          npm run build
      - run: npm run -s gatehouse -- env http://localhost:3000
      - run: docker compose up --build --wait
      - run: tests/compose/test-settings.sh >>"$GITHUB_ENV"
      - run: ${{ matrix.command }}
      - if: failure()
        run: docker compose logs --tail 300
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ strategy.job-index }}
          path: test-results
          if-no-files-found: ignore
