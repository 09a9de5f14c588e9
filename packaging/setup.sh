# Shared by run.sh, test.sh and .ci/run: finds missing packages and builds.
# shellcheck shell=bash disable=SC2034

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build ccache pkg-config libgl-dev libx11-dev qt6-base-dev qt6-multimedia-dev qt6-svg-dev
    qt6-qpa-plugins qt6-image-formats-plugins libfmt-dev libcli11-dev libadplug-dev libsoxr-dev libsndfile1-dev zlib1g-dev fonts-dejavu-core)
test_packages=(libgtest-dev libbenchmark-dev pulseaudio pulseaudio-utils xvfb)

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "Packages are installed for you on Debian only. This needs the equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    local as_root=(env)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo env)
    fi
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# build PRESET TARGET [CMAKE_OPTION...]
build() {
    cmake -S "$root" --preset "$1" --log-level=WARNING "${@:3}"
    cmake --build "$root/build/$1" --target "$2"
}

run_tests() {
    (cd "$root" && ctest --preset "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" "${@:2}")
}
