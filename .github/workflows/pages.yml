# Once, in the repository's settings: Pages > Source > GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  test:
    uses: ./.github/workflows/test.yml
    permissions:
      contents: read

  build:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
      pages: read # To learn the site's address.
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: python3 build.py --public-url "${ADDRESS%/}/" --relay https://ntfy.sh
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  # A job of its own, so that no npm package runs with the right to publish.
  deploy:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
