name: Prepare
description: Python, and on Linux the fonts and libraries that Qt needs
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: "3.11"
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update -qq
        xargs --arg-file=packaging/linux/packages.txt sudo apt-get install -y -qq --no-install-recommends
