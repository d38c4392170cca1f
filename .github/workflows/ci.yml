name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu's chromium package is only a snap.
    container: golang:1.26-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: vscode-extension
          path: dist/instinct.vsix

  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v5
        with:
          go-version: 1.26.x
          check-latest: true
      - run: .ci/release
      - uses: actions/upload-artifact@v4
        with:
          name: binaries
          path: dist/*.tar.gz
