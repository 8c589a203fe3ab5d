version: 2

build:
  os: ubuntu-24.04
  tools:
    python: "3.13"
  jobs:
    install:
      - python -m pip install --upgrade pip
      - python -m pip install -c .ci/constraints.txt --group docs ".[hypothesis]"

sphinx:
  configuration: docs/conf.py
  fail_on_warning: true
