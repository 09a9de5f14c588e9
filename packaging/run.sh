#!/usr/bin/env bash
# Installs what is missing, builds, and opens the editor.
# usage: run.sh [GAME] [the editor's options]
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

install_missing "${build_packages[@]}"
# The tests' libraries may be absent; a build that already has the tests keeps them.
options=()
[[ -f $root/build/release/CMakeCache.txt ]] || options=(-DRAPTOR_TESTS=OFF)
build release programs ${options[@]+"${options[@]}"}

editor=$root/build/release/bin/raptor-editor
bundle="$root/build/release/bin/Raptor Editor.app"
[[ -d $bundle ]] && editor="$bundle/Contents/MacOS/Raptor Editor"
exec "$editor" "$@"
