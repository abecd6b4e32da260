name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 26
          cache: npm
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck

  build:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 75
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            program: release/linux-unpacked/terrane
          - os: windows-latest
            program: release/win-unpacked/Terrane.exe
          - os: macos-latest
            program: release/mac-arm64/Terrane.app/Contents/MacOS/Terrane
    env:
      TERRANE_PACKAGED: ${{ matrix.program }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 26
          cache: npm
      - run: npm ci
      - run: npm test
      - run: npx vitest run --mode installs

      # A deb must name a home page.
      - name: Build the packages
        run: npm run package -- --publish never --config.extraMetadata.homepage="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"

      - name: Drive the window and the package
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xdotool
          # Ubuntu otherwise denies Chromium's sandbox to a program that is not installed.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args='-screen 0 1600x900x24' npx playwright test

      # The other specs point at places in a window of 1600 by 900, which these runners' screens are not set to hold.
      - name: Drive the package, and test the window's confinement
        if: runner.os != 'Linux'
        run: npx playwright test packaged security

      - uses: actions/upload-artifact@v7
        with:
          name: terrane-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage
            release/*.deb
            release/*.tar.gz
