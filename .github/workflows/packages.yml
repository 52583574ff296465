name: Packages

on:
  workflow_dispatch:
  push:
    tags: ['v*']

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: packaging/bootstrap package
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: |
            build/*.deb
            build/*.tar.gz

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: windows-latest, triplet: x64-windows-static-md}
          - {os: macos-latest, triplet: arm64-osx}
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: '6.8.*'
          modules: qtimageformats
      - uses: ilammy/msvc-dev-cmd@v1
        if: runner.os == 'Windows'
      - run: brew install autoconf automake libtool nasm ninja
        if: runner.os == 'macOS'
      - run: git clone --depth 1 https://github.com/microsoft/vcpkg "$RUNNER_TEMP/vcpkg"
      - run: >
          cmake --preset release
          -DCMAKE_TOOLCHAIN_FILE="$RUNNER_TEMP/vcpkg/scripts/buildsystems/vcpkg.cmake"
          -DVCPKG_MANIFEST_DIR="$GITHUB_WORKSPACE/packaging"
          -DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }}
      - run: cmake --build build --target package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            build/*.zip
            build/*.dmg
