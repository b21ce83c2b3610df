# This workflow has never been run. Only actionlint has checked it.
name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates curl bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/befall*
      - uses: actions/upload-artifact@v4
        with:
          name: web-runtime
          path: build/share/befall/playtest.html

  windows-and-macos:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: windows-latest, triplet: x64-windows, options: -DCMAKE_INSTALL_BINDIR=bin}
          - {system: macos-latest, triplet: arm64-osx, options: -DBEFALL_MAC_BUNDLE=ON}
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.*
      - if: runner.os == 'macOS'
        run: brew install autoconf autoconf-archive automake libtool ninja pkgconf
      - run: vcpkg install --triplet ${{ matrix.triplet }} cli11 hunspell icu libxlsxwriter libzip nlohmann-json pkgconf tl-expected
      - run: >
          cmake --preset default ${{ matrix.options }} -DBEFALL_WERROR=OFF -DBEFALL_DEPLOY=ON -DX_VCPKG_APPLOCAL_DEPS_INSTALL=ON
          -DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }} --toolchain "$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
      - run: cmake --build --preset default
      # These two need a Hunspell dictionary, which neither system has.
      - run: ctest --preset default --exclude-regex '^Ui(Writing|Reviewing)$'
      - uses: actions/download-artifact@v4
        with:
          name: web-runtime
          path: build/share/befall
      - run: cmake --install build --component editor --prefix "$GITHUB_WORKSPACE/Befall"
      # An artifact keeps neither links nor the right to run a file.
      - run: tar -czf befall.tar.gz Befall
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: befall.tar.gz
