name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        command: [lint, test, browser, wine, package]
    name: ./dev ${{ matrix.command }}
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 90
    steps:
      - name: Install what the next steps need
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: ./dev ${{ matrix.command }}
      - if: matrix.command == 'package'
        uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/packages/hexscope*
      - if: matrix.command == 'package'
        run: mkdir site && cp build/packages/hexscope.html site/index.html
      - if: matrix.command == 'package'
        uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    name: Publish the page
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
