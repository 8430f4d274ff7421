#!/bin/sh
# Installs, moves the tree, and checks the program and the desktop's files there.
# Usage: install.sh IRONKEEP
set -eu
build=$(dirname "$(realpath "$1")")
source=$(realpath "$(dirname "$0")/../..")
# shellcheck source=/dev/null
. "$source/tests/support/commands.sh"
set -x

meson install -C "$build" --no-rebuild --quiet --destdir "$PWD/staged"
mv "$(dirname "$(find staged -type d -name bin)")" "moved tree"
share="$PWD/moved tree/share"
ln -s "moved tree/bin/ironkeep" link
ironkeep=$PWD/link

# It must use its own files, so one of those is taken away to prove it.
expect 0 "" shot --size 64x40 -o installed.png
[ ! -s messages ]
rm "$share/ironkeep/assets/weapons/knife.png"
expect 0 "" shot --size 64x40 -o installed.png
grep -q 'weapons/knife' messages
diff -r "$source/maps" "$share/ironkeep/maps"

entry=$share/applications/ironkeep.desktop
desktop-file-validate "$entry" >faults
[ ! -s faults ]
[ -s "$share/icons/hicolor/128x128/apps/$(sed -n 's/^Icon=//p' "$entry").png" ]
# The project has no home page, which later versions of this validator count against it.
appstreamcli validate --no-net --no-color "$share"/metainfo/*.xml >faults ||
    [ "$(awk '/^[EW]:/ { print $3 }' faults)" = url-homepage-missing ]

LC_ALL=C MANWIDTH=200 man --warnings -l "$share/man/man6/ironkeep.6" 2>faults | tr -s ' \n' ' ' >manual
[ ! -s faults ]
for command in play $("$ironkeep" --help | awk '/^  [a-z]/ { print $1 }'); do
    "$ironkeep" "$command" --help | sed -n 's/^Usage: //p; /^  -/p' | tr -s ' ' >>help
done
[ "$(grep -c '^ironkeep' help)" -ge 10 ]
while read -r line; do
    grep -qF -- "$line" manual
done <help
