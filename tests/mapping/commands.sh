#!/bin/sh
# check, convert and overview as a mapper runs them. Usage: commands.sh IRONKEEP
set -eu
ironkeep=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# expect STATUS TEXT ARGUMENT...: the command ends so, and prints the text.
expect() {
    status=$1 text=$2
    shift 2
    "$ironkeep" "$@" >said 2>&1 && ended=0 || ended=$?
    if [ "$ended" -ne "$status" ] || ! { echo && cat said; } | grep -qF -- "$text"; then
        echo "ironkeep $*: wanted status $status and \"$text\", but got $ended and:" >&2
        cat said >&2
        exit 1
    fi
}

mkdir set other
printf 'next: 7\nw = wall wod\n  #w###\n  #>LkX\n  #####\n' >set/1.map
printf '#>?X\n' >set/2.map
expect 1 'set/1.map:4:6: error: the exit cannot be reached: this gold key lies behind' check set
expect 1 'set/1.map:2:10: warning: there is no "wod" among the textures; did you mean "wood"?' check set
expect 1 '"next" is level 7' check set
expect 1 "set/2.map:1:3: error: '?' is not in the legend" check set --level 2
expect 1 'set/2.map:1:3:' overview set/2.map -o plan.png
expect 1 'no level 3' check set --level 3
expect 1 '"completable":	false' check set --json
expect 1 'gone.map' check gone.map
expect 2 '.tmx' convert set -o out.txt
expect 2 'needs -o' overview set
expect 0 '' overview set -o plan.png
head -c 4 plan.png | grep -q PNG

# A map's own picture goes with it, through every format, and never replaces another file.
printf 'name: <"A" & B>\nw = wall mine\n#w##\n#>.X\n####\n' >set/own.map
cp "$IRONKEEP_SOURCE/assets/textures/brick.png" set/MINE.PNG
expect 0 '' convert set/own.map -o set/direct.map
expect 0 '' convert set/own.map -o other/a.tmx
expect 0 '' convert other/a.tmx -o other/b.tmj
expect 0 '' convert other/b.tmj -o other/c.map
cmp set/direct.map other/c.map
cmp set/MINE.PNG other/textures/mine.png
cp "$IRONKEEP_SOURCE/assets/textures/wood.png" set/MINE.PNG
expect 1 'another file of this name' convert set/own.map -o other/d.map

# What a mapper typed for people is kept, or its loss is named.
printf '; Heads the file\nauthor: Me\n#>.X\n; Heads a place\n2,0 = light\n' >noted.map
expect 0 '' convert noted.map -o again.map
grep -qx '; Heads the file' again.map
grep -A1 -x '; Heads a place' again.map | grep -q '^2,0 = light'
expect 0 'comments are left out' convert noted.map -o noted.tmx
expect 0 '' convert noted.tmx -o back.map
grep -qx 'author: Me' back.map

# Under a name that is not UTF-8, the map still is, and it names its picture truly.
for ending in tmx tmj; do
    [ "${IRONKEEP_SYSTEM:-}" != windows ] || break # where every name is Unicode
    expect 0 '' convert back.map -o "$(printf 'caf\351').$ending"
    iconv -f UTF-8 -t UTF-8 caf?."$ending" >text
    test -f "$(grep -o 'caf[^"]*png' text)"
done

expect 0 'can be finished' check "$IRONKEEP_SOURCE/maps/tiled/starter.tmx"
if grep warning said >&2; then
    exit 1
fi

# The arenas are worked examples, so they must give no warning of any kind.
expect 0 'level 11, "The First Mask"' check "$IRONKEEP_SOURCE/maps/arenas"
if grep -e warning -e 'not known' said >&2; then
    exit 1
fi
