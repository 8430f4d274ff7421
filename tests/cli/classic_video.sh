#!/bin/sh
# A video of a shareware level has that level's own song. Usage: classic_video.sh IRONKEEP
set -eu
# shellcheck disable=SC2034 # for expect
ironkeep=$(realpath "$1")
shareware=$(realpath -m "${IRONKEEP_SHARED:-$IRONKEEP_SOURCE/../shared}/classic/shareware")
if [ ! -d "$shareware" ]; then
    echo "This needs the reference data." >&2
    [ -z "${CI:-}" ] && exit 77
    exit 1
fi
# shellcheck source=/dev/null
. "$(dirname "$0")/../support/commands.sh"

sound_of() { # MAPS LEVEL: a checksum of a second of standing still
    printf 'maps any\nlevel %s\ndifficulty 0\ntics 4\nseed 0\n' "$2" >still.inputs
    yes '0 0 0' | head -n 18 >>still.inputs
    expect 0 "END inputs" trace "$1" --inputs still.inputs --record still.ikrun --force --force
    expect 0 "" watch still.ikrun --maps "$1" --video still.mp4 --size 16x16 --home home
    ffmpeg -v error -nostdin -i still.mp4 -vn -f md5 -
}

mkdir songless
cp "$shareware"/MAPHEAD.* "$shareware"/GAMEMAPS.* "$shareware"/VSWAP.* songless
first=$(sound_of "$shareware" 1)
same_song=$(sound_of "$shareware" 5)
ours=$(sound_of songless 1)
set -x
[ "$first" = "$same_song" ]
[ "$first" != "$ours" ]
