#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test. Needs no display and no sound device.
# usage: test.sh [CTest's options]
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

install_missing "${build_packages[@]}" "${test_packages[@]}"
build release all -DRAPTOR_TESTS=ON
run_tests release "$@"
