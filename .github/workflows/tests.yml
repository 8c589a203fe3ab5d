name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        sessions: ["lint types docs", "tests", "examples", "compiled", "build"]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          # The last one runs nox.
          python-version: |
            3.13
            3.12
            3.11
      - run: python -m pip install nox
      - run: nox -s ${{ matrix.sessions }}
