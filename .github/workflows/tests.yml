name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  library:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.12", "3.13", "3.14", "3.14t", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@6d4fd22b20465ccc0f7354476588e8df7c9ca0e0 # v7.1.0
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -c .ci/constraints.txt nox uv
      - run: nox
        env:
          NOXSESSION: tests-${{ matrix.python }}

  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.13", sessions: "lint,docs,typescript" }
          - { os: ubuntu-latest, python: "3.13", sessions: "examples,browser" }
          - { os: ubuntu-latest, python: "3.13", sessions: "compiled,frozen" }
          # The oldest pydantic that we support needs an old Python.
          - { os: ubuntu-latest, python: "3.11", sessions: build }
          - { os: macos-latest, python: "3.13", sessions: examples }
          - { os: windows-latest, python: "3.13", sessions: examples }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@6d4fd22b20465ccc0f7354476588e8df7c9ca0e0 # v7.1.0
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -c .ci/constraints.txt nox uv
      - run: nox
        env:
          NOXSESSION: ${{ matrix.sessions }}
