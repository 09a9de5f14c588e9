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

  wine:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Cross-compile the core and test it under Wine
        run: bash .ci/wine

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
          install: make diffutils texinfo
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p nsis:p qt6-base:p qt6-imageformats:p qt6-multimedia:p qt6-multimedia-wmf:p
            qt6-svg:p fmt:p cli11:p libsoxr:p libsndfile:p zlib:p gtest:p benchmark:p
      - name: Build AdPlug
        # The hashes are those in Homebrew's formulae for these releases.
        run: |
          build() {
            curl -fsSLO "https://github.com/adplug/${1%-*}/releases/download/$1/$1.tar.bz2"
            echo "$2 *$1.tar.bz2" | sha256sum --check
            tar xf "$1.tar.bz2"
            (cd "$1" && ./configure --prefix="$MINGW_PREFIX" --disable-static CXXFLAGS="-O2 -std=gnu++14" &&
              make -j4 LDFLAGS=-no-undefined install)
          }
          mkdir -p build/adplug
          cd build/adplug
          build libbinio-1.5 398b2468e7838d2274d1f62dbc112e7e043433812f7ae63ef29f5cb31dc6defd
          build adplug-2.3.3 a0f3c1b18fb49dea7ac3e8f820e091a663afa5410d3443612bf416cff29fa928
      - name: Build and test
        env:
          QT_QPA_FONTDIR: C:\Windows\Fonts
        run: cmake --preset release && cmake --build --preset release && ctest --preset release --parallel 4
      - name: Package
        run: cpack --config build/release/CPackConfig.cmake -B build/package
      - name: Install, and start the programs without MSYS2's libraries
        shell: pwsh
        timeout-minutes: 5
        run: |
          function Invoke-Program($program, $arguments) {
            $process = Start-Process $program $arguments -Wait -PassThru
            if ($process.ExitCode -ne 0) { throw "$program ended with $($process.ExitCode)" }
          }
          Invoke-Program (Get-Item build/package/*.exe).FullName '/S'
          $env:PATH = "$env:SystemRoot\System32"
          Invoke-Program "$env:ProgramFiles\Raptor Editor\raptor-tool.exe" '--version'
          Invoke-Program "$env:ProgramFiles\Raptor Editor\raptor-editor.exe" '--demo --screenshot build/package/start.png'
      - uses: actions/upload-artifact@v4
        with:
          name: raptor-editor-windows
          if-no-files-found: error
          path: |
            build/package/*.exe
            build/package/*.zip
            build/package/start.png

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
        run: cpack --config build/release/CPackConfig.cmake -B build/package
      - name: Start the programs from the image, without Homebrew's libraries
        timeout-minutes: 5
        run: |
          hdiutil attach build/package/*.dmg -mountpoint build/image
          programs="build/image/Raptor Editor.app/Contents/MacOS"
          export DYLD_PRINT_LIBRARIES=1
          "$programs/raptor-tool" --version 2>build/loaded.txt
          "$programs/Raptor Editor" --demo --screenshot build/package/start.png 2>>build/loaded.txt
          unset DYLD_PRINT_LIBRARIES
          if grep -F "$(brew --prefix)/" build/loaded.txt; then exit 1; fi
      - uses: actions/upload-artifact@v4
        with:
          name: raptor-editor-macos
          if-no-files-found: error
          path: |
            build/package/*.dmg
            build/package/start.png
