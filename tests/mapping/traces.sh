#!/bin/sh
# Every shareware level still gives its reference traces as a text map, and as a Tiled map that
# Tiled itself has saved again. Usage: traces.sh IRONKEEP
set -eu
ironkeep=$1
classic=${IRONKEEP_SHARED:-$IRONKEEP_SOURCE/../shared}/classic
if [ ! -d "$classic" ] || ! command -v tiled >/dev/null; then
    echo "This needs the reference data and tiled." >&2
    [ -z "${CI:-}" ] && exit 77
    exit 1
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export QT_QPA_PLATFORM=offscreen HOME="$work" XDG_RUNTIME_DIR="$work"

count=0
for inputs in "$classic"/cases/wl1-*.inputs "$classic"/cases/demo*.inputs; do
    level=$(sed -n 's/^level //p' "$inputs")
    if [ ! -f "$work/$level.map" ]; then
        for format in map tmx; do
            "$ironkeep" convert "$classic/shareware" --level "$level" -o "$work/$level.$format"
        done
        tiled --export-map tmx "$work/$level.tmx" "$work/$level-saved.tmx"
        tiled --export-map json "$work/$level.tmx" "$work/$level-saved.tmj"
    fi
    gzip -dc "${inputs%.inputs}.trace.gz" >"$work/expected"
    for map in "$level.map" "$level-saved.tmx" "$level-saved.tmj"; do
        "$ironkeep" trace "$work/$map" --inputs "$inputs" | cmp - "$work/expected" ||
            { echo "$inputs differs on $map" >&2 && exit 1; }
    done
    count=$((count + 1))
done
echo "$count traces match in each of 3 forms"
