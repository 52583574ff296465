name: Build

on: [push, pull_request, workflow_dispatch]

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: .ci/alone --cold
      - run: packaging/bootstrap package
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: |
            build/*.deb
            build/*.tar.gz

  windows:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      TILEWRIGHT_WINDOWS_CACHE: /var/cache/tilewright-windows
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /var/cache/tilewright-windows
          key: windows-${{ hashFiles('packaging/cross/*') }}
      - run: packaging/windows test
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build-windows/*.zip

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: '6.8.*'
          modules: qtimageformats
      - run: brew install ninja cli11 giflib isa-l libzip nlohmann-json tl-expected webp zstd
      - run: cmake --preset test "-DCMAKE_PREFIX_PATH=$QT_ROOT_DIR;$(brew --prefix)"
      - run: cmake --build build --target headless_tests package
      - run: ctest --preset test --tests-regex '^core_'
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/*.dmg
