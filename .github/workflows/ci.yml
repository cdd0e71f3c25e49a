# Linters, and tests on three systems. A tag such as v1.0.0 also drafts a release with each system's archive.
# Run by hand, it publishes the live course to GitHub Pages, which the repository's settings must allow.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --component clippy,rustfmt --no-self-update && rustup default stable
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo build --locked
      - run: .ci/lint target/debug/grundy

  engine:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown --no-self-update && rustup default stable
      - run: cargo engine --locked
      - uses: actions/upload-artifact@v7
        with:
          name: engine
          path: target/wasm32-unknown-unknown/engine/grundy.wasm
          if-no-files-found: error

  test:
    needs: engine
    strategy:
      fail-fast: false
      matrix:
        # A fixed Ubuntu, since its program needs a C library at least as new as the one that built it.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: cargo test --locked
      - run: cargo test --locked -- --ignored slow_
      - uses: actions/download-artifact@v8
        with:
          name: engine
          path: target
      - run: python .ci/try_archive.py "$(python .ci/release.py --engine target/grundy.wasm)"
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.os }}
          path: dist
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [lint, test]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          path: dist
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
        working-directory: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    if: github.event_name == 'workflow_dispatch'
    needs: [lint, test]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: archive-ubuntu-24.04
      - run: tar -xzf grundy-*.tar.gz --strip-components=1
      - run: ./grundy export --all --lang en -o site && ./grundy export --all --lang zh -o site/zh
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
