#!/bin/sh
# A map's own pictures and sounds: each is used or named by check, and convert brings them along.
# Usage: own_art.sh IRONKEEP
set -eu
# shellcheck disable=SC2034 # for expect
ironkeep=$(realpath "$1")
# shellcheck source=/dev/null
. "$(dirname "$0")/../support/commands.sh"

put() { # OURS PATH
    mkdir -p "$(dirname "$2")"
    cp "$IRONKEEP_SOURCE/assets/$1" "$2"
}
said() {
    cat out messages | grep -qF -- "$1" && return
    echo "wanted \"$1\", but got:" >&2
    cat out messages >&2
    exit 1
}
room='#####\n#>.gX\n#...#\n#####\n2,2 = barrel\n'

put actors/guard/walk.png bad/actors/guard/stand.png
put ui/title.png bad/items/barrel.png
put items/urn.png bad/items/barel.png
put items/urn.png bad/items/urn.jpg
put items/urn.png bad/sprites/urn.png
put items/urn.png bad/sounds/pistol.wav
mkdir bad/music
sox -n -e ms-adpcm bad/music/boss.wav synth 0.1 sine 440 gain -6
printf 'music: boss\n%b' "$room" >bad/1.map
expect 0 "" check bad
said "stand.png: it has 32 square frames; give it 1"
said "barrel.png: it is "
said 'barel.png: it is not used, as the game has no "barel" in items/'
said 'probably "barrel"'
said "urn.jpg: it is not used, as a picture must be a PNG"
said "sprites: the game does not look in this folder"
said "pistol.wav: it is neither a WAV nor an Ogg Vorbis sound"
said "boss.wav: it is an ADPCM WAV, and music must be"
mv bad/music/boss.wav bad/music/boss.mid
expect 0 "" check bad
said "boss.mid: it is not used, as music must be"
if grep nearest out messages; then exit 1; fi

used="items/barrel.png items/used-clip.png actors/guard/death.png weapons/pistol.png effects/blast.png
    ui/face.png sounds/pistol.wav textures/stone.png music/march.ogg"
for file in $used items/urn.png; do put "$file" "good/$file"; done
printf '; Mind the guard.\nauthor: A. Mapper\nmusic: march\nwall: stone\n%b' "$room" >good/1.map
expect 0 "" check good
if grep warning out messages; then exit 1; fi

mkdir text tiled taken
expect 0 "" convert good/1.map -o text/a.map
grep -q '^; Mind the guard.$' text/a.map
grep -q '^author: A. Mapper$' text/a.map
expect 0 "" convert good/1.map -o tiled/a.tmx
said "its comments are left out"
grep -q 'A. Mapper' tiled/a.tmx
for file in $used; do
    cmp "good/$file" "text/$file"
    cmp "good/$file" "tiled/$file"
done
[ ! -e text/items/urn.png ]

put sounds/rifle.wav taken/sounds/pistol.wav
expect 1 "pistol.wav: the map needs another file of this name" convert good/1.map -o taken/a.tmx
[ "$(find taken -type f)" = taken/sounds/pistol.wav ]
