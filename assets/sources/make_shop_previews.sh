#!/bin/sh
# Plays each built-in package's demo, and writes its preview. Needs a built Kiln and FFmpeg.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

for folder in "$root"/assets/shop/*; do
    : >"$work/keys"
    case ${folder##*/} in
    jump_pad) ticks=45 ;;
    crumbling_floor) ticks=72 && echo '1 down D' >"$work/keys" ;;
    *) ticks=25 ;;
    esac
    "$root/build/bin/kiln" play "$folder/demo.scene" --headless --ticks "$ticks" --input "$work/keys" --size 640x360 \
        --screenshot "$work/frame.png"
    ffmpeg -loglevel error -y -i "$work/frame.png" -vf scale=480:270 -bitexact -q:v 3 "$folder/preview.jpg"
done
