name: Test and release

on:
  push:
    branches: ["**"]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu that we support, because a bundle runs only on its own glibc or later.
          - os: ubuntu-latest
            container: ubuntu:22.04
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - if: matrix.container
        name: Prepare the container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update -qq
          # python3 brings the libraries that any Python links.
          apt-get install -qq --no-install-recommends ca-certificates git python3
          # The runner's own cache holds Pythons that were built for a newer glibc.
          echo "AGENT_TOOLSDIRECTORY=/opt/tools" >>"$GITHUB_ENV"
          echo "LANG=C.UTF-8" >>"$GITHUB_ENV"
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: bash .ci/install
      - run: pip install uv && uv run pytest
      - name: Build, launch and pack
        env:
          SCREEN: ${{ runner.os == 'Linux' && 'xvfb-run' || 'env' }}
        run: |
          uv run pyinstaller resources/packaging/dicegui.spec
          "$SCREEN" uv run python resources/packaging/release.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/release/
          retention-days: 7

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - run: gh release create "$GITHUB_REF_NAME" ./dicegui-* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
