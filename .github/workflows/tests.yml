name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  quick:
    name: ${{ matrix.system }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep the line ends of the fixtures
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # Not through make, which Windows lacks. This is also how a user installs it.
      - name: Install
        run: python -m pip install --constraint constraints.txt ".[dev,native]"
      - name: Play and print
        run: |
          rulewright play meridian --players 4 --bots all --seed 1
          rulewright playtest meridian --games 20 --engine native
          rulewright print meridian -o out
      - name: Test
        run: pytest --numprocesses auto --dist loadgroup -m "not slow"
        env:
          PYTHONUTF8: "1"

  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: make lint
