name: Weekly

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

# The newest tools, so that a release that breaks them is noticed before the pins are refreshed.
env:
  UNPINNED: "1"

jobs:
  unpinned:
    strategy:
      fail-fast: false
      matrix:
        sessions: ["check,build", properties]
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@6d4fd22b20465ccc0f7354476588e8df7c9ca0e0 # v7.1.0
        with:
          python-version: "3.13"
      - run: python -m pip install nox uv
      - run: nox
        env:
          NOXSESSION: ${{ matrix.sessions }}
