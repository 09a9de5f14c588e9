#!/usr/bin/env bash
# Makes the icons of Windows and macOS from the SVG. They are committed, so that building needs none of these programs.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

install_missing librsvg2-bin icoutils icnsutils
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

# draw SIZE MARGIN
draw() {
    local inner=$(($1 - 2 * $2))
    rsvg-convert --page-width "$1" --page-height "$1" --left "$2" --top "$2" --width "$inner" --height "$inner" \
        --output "$1.png" "$root/resources/icons/raptor-editor.svg"
}

for size in 16 20 24 32 48 64 256; do draw "$size" 0; done
icotool --create --output "$root/packaging/windows/raptor-editor.ico" {16,20,24,32,48,64}.png --raw 256.png

# Icons in the Dock have a wider margin than the SVG.
for size in 16 32 128 256 512 1024; do draw "$size" $((size / 14)); done
png2icns "$root/packaging/macos/raptor-editor.icns" {16,32,128,256,512,1024}.png
