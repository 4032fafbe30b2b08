# Builds every board's image, and publishes a page that installs them. docs/flashing.md says how to set it up.
name: Firmware

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: firmware

jobs:
  build:
    # The runner, or else the container, must have the Moddable SDK at MODDABLE and ESP-IDF at IDF_PATH.
    runs-on: ${{ vars.FIRMWARE_RUNNER || 'ubuntu-latest' }}
    container: ${{ vars.FIRMWARE_IMAGE }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Install and build
        run: npm ci
      - name: Check that the SDK is there
        run: npm run -s flash -- --board cores3 --check
      - name: Build the images
        run: |
          # shellcheck source=/dev/null
          source "${IDF_PATH:?ESP-IDF is not installed: see docs/flashing.md}/export.sh"
          npx tsx .github/make-install-page.ts
      - name: Add ESP Web Tools
        run: |
          npm install --prefix build/web-tools --ignore-scripts esp-web-tools@10.4.0
          cp -r build/web-tools/node_modules/esp-web-tools/dist/web build/install-page/esp-web-tools
          cp build/web-tools/node_modules/esp-web-tools/LICENSE build/install-page/esp-web-tools/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/install-page

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
