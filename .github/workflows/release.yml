# A tag such as v0.1.0 makes a draft release, with a binary and a Python wheel for each system.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # The binary needs a C library at least as new as its builder's. Runners retire, so an image fixes that.
          - { system: ubuntu-latest, image: "rust:1-bookworm", target: x86_64-unknown-linux-gnu }
          - { system: ubuntu-24.04-arm, image: "rust:1-bookworm", target: aarch64-unknown-linux-gnu }
          # Each is built on its own kind of processor, since pipx installs a wheel on no other.
          - { system: macos-latest, target: aarch64-apple-darwin }
          - { system: macos-15-intel, target: x86_64-apple-darwin }
          - { system: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.image }}
    env:
      NAME: carom-${{ github.ref_name }}-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      # For npm, which fetches KaTeX's fonts.
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install Python's venv
        if: matrix.image
        run: apt-get update -qq && apt-get install -qq --no-install-recommends python3-venv
      - name: Build
        run: |
          cargo xtask wheel
          cargo install --path . --locked --root installed
      - name: Try the wheel
        run: cargo xtask try-install target/wheels/*.whl
      - name: Try the binary
        run: |
          test "$(installed/bin/carom --version)" = "carom ${GITHUB_REF_NAME#v}"
          installed/bin/carom init "$RUNNER_TEMP/course"
          installed/bin/carom build "$RUNNER_TEMP/course" --strict
      - name: Pack
        run: |
          mkdir "$NAME" packed
          cp installed/bin/* README.md LICENSE-* "$NAME"
          cp target/wheels/*.whl packed
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "packed/$NAME.zip" "$NAME"
          else
            tar -czf "packed/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: packed

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sha256sum carom-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes carom-* SHA256SUMS
