name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:
    inputs:
      flavour:
        description: The build's flavour
        type: choice
        options: [cpu, cuda]
        default: cpu

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}-${{ inputs.flavour }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, command: .ci/run }
          - { os: windows-2025, command: scripts/test -q }
          - { os: macos-15, command: scripts/test -q }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: ${{ matrix.command }}
        env:
          PYTHON: python

  build:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs where glibc is as new as the builder's, so the builder is an old release.
        os: [ubuntu-22.04, windows-2025, macos-15]
        flavour: ["${{ inputs.flavour || 'cpu' }}"]
        exclude:
          - { os: macos-15, flavour: cuda }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress
      - run: python packaging/build.py --flavour ${{ matrix.flavour }}
        env:
          TORCH_INDEX: ${{ vars.TORCH_INDEX }}
      - uses: actions/upload-artifact@v5
        with:
          name: sentdesk-${{ runner.os }}-${{ matrix.flavour }}
          path: dist/*
          compression-level: 0
          if-no-files-found: error

  wheel:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - name: Build the source archive, and the wheel from it
        run: pipx run build
      - name: Run the installed wheel outside the checkout
        working-directory: ${{ runner.temp }}
        run: |
          python -m venv installed
          installed/bin/pip install --quiet --constraint "$GITHUB_WORKSPACE/requirements.txt" "$GITHUB_WORKSPACE"/dist/*.whl
          xvfb-run --auto-servernum installed/bin/sentdesk self-test
      - uses: actions/upload-artifact@v5
        with:
          name: sentdesk-python
          path: dist/*
          if-no-files-found: error
