#!/bin/sh
# Runs shot, trace, odds and bench as a user would, with no display.
# Usage: test_commands.sh IRONKEEP
set -eu
# shellcheck disable=SC2034 # for expect
ironkeep=$(realpath "$1")
# shellcheck source=/dev/null
. "$(dirname "$0")/../support/commands.sh"

png_size_is() { # FILE BYTES
    [ "$(od -An -tx1 -j16 -N8 "$1" | tr -d ' ')" = "$2" ]
}

printf '#########\n#>..g.D.X\n#########\n' >bare.map
printf 'maps any\nlevel 7\ndifficulty 0\ntics 4\nseed 0\n0 0 -70\n' >run.inputs

for command in play shot trace odds bench; do
    expect 0 "Usage: ironkeep" $command --help
    expect 2 "--nonsense is not an option" $command --nonsense
done
expect 2 "it must be from 0 to 3" --difficulty 4
expect 2 "one of classic|modern" --rules=new
expect 2 "it must be WxH" shot --size 640 -o a.png
expect 2 "it must be X,Y,DEG" shot --at 1,2 -o a.png
expect 2 "needs -o" shot
expect 2 "either --inputs or --demo" trace bare.map
on_windows || expect 1 "no display" bare.map --home home
expect 1 "absent.map" absent.map --home home
expect 1 "there is no level 2" shot bare.map --level 2 -o a.png
expect 1 "tile 0,0 is a wall" shot bare.map --at 0.5,0.5,0 -o a.png
expect 1 "nowhere/a.png: cannot be written" shot bare.map -o nowhere/a.png
expect 1 "only classic data has demos" trace bare.map --demo 0

expect 0 "S 1 2 140303 98304 0 100 8 1 0 3 0 0 0 0" trace bare.map --inputs run.inputs
expect 0 "" shot bare.map --size 321X199 --look CLASSIC -o a.png
png_size_is a.png 00000141000000c7
expect 0 '"distance": 1, "running": true, "in_view": true, "difficulty": 3, "hit_chance": 0.5625, "mean_damage": 17.71875, "max_damage": 63}' odds --json
[ "$(grep -c shooter out)" -eq $((25 * (1 + 2 * 16))) ]
expect 0 "" odds -o odds.png
[ -s odds.png ]
expect 0 '{"views": 8, "median_ms": ' bench bare.map --size 64x40 --threads 2 --json
expect 0 '"source": "wander"' bench bare.map --sim --json
expect 0 '{"seconds": ' bench bare.map --play --size 16x16 --json
