name: Test

on:
  pull_request:
  workflow_call: # pages.yml calls it for each push to main.

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    # This image has Chrome, and a Firefox that is a real program: Ubuntu's own is a snap, which cannot be driven.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11" # The oldest that the package supports.
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2 # .ci/run takes ntfy from conda-forge.
      - run: .ci/run
