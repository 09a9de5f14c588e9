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
    timeout-minutes: 120
    steps:
      - name: Install what the checkout and the package need
        run: apt-get update -qq && apt-get install -y -qq git ca-certificates bzip2 dpkg-dev file
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache
          key: linux-${{ github.sha }}
          restore-keys: linux-
      - name: Check, build and test
        run: git config --global --add safe.directory "$PWD" && bash .ci/run
      - name: Package
        run: cpack --config build/release/CPackConfig.cmake -B build/package
      - uses: actions/upload-artifact@v4
        with:
          name: raptor-editor-debian
          path: build/package/*.deb

  windows:
    runs-on: windows-latest
    timeout-minutes: 120
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: make
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p qt6-base:p qt6-multimedia:p qt6-multimedia-wmf:p qt6-svg:p
            fmt:p cli11:p libsoxr:p libsndfile:p zlib:p gtest:p benchmark:p
      - name: Build AdPlug
        run: |
          for release in libbinio-1.5 adplug-2.3.3; do
            curl -fsSL "https://github.com/adplug/${release%-*}/releases/download/$release/$release.tar.bz2" | tar xj
            (cd "$release" && ./configure --prefix="$MINGW_PREFIX" --disable-static CXXFLAGS="-O2 -std=gnu++14" &&
              make -j4 LDFLAGS=-no-undefined install)
          done
      - name: Build and test
        env:
          QT_QPA_FONTDIR: C:\Windows\Fonts
        run: cmake --preset release && cmake --build --preset release && ctest --preset release --parallel 4
      - name: Package
        run: |
          cmake --install build/release --strip --prefix build/package
          windeployqt6 --no-translations build/package/bin/raptor-editor.exe
          find build/package \( -name '*.exe' -o -name '*.dll' \) -exec ldd {} + |
            awk -v prefix="$MINGW_PREFIX" 'index($3, prefix) == 1 { print $3 }' | sort -u |
            xargs cp -t build/package/bin
      - uses: actions/upload-artifact@v4
        with:
          name: raptor-editor-windows
          path: build/package

  macos:
    runs-on: macos-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - name: Install the libraries
        run: brew install ninja pkgconf qt fmt cli11 adplug libsoxr libsndfile googletest google-benchmark
      - name: Build and test
        run: cmake --preset release && cmake --build --preset release && ctest --preset release --parallel 3
      - name: Package
        run: |
          cmake --install build/release --strip --prefix build/package
          bundle=build/package/raptor-editor.app
          mv build/package/bin/* "$bundle/Contents/MacOS"
          mv build/package/share/doc "$bundle/Contents/Resources"
          macdeployqt "$bundle" -executable="$bundle/Contents/MacOS/raptor-tool" \
            -executable="$bundle/Contents/MacOS/mapa-tool" -codesign=- -dmg
      - uses: actions/upload-artifact@v4
        with:
          name: raptor-editor-macos
          path: build/package/*.dmg
