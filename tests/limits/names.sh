#!/bin/sh
# Names in a map, and so in its replay, stay text in all that the commands print, write or run.
# Usage: names.sh IRONKEEP
set -eu
# shellcheck disable=SC2034 # for commands.sh
ironkeep=$(realpath "$1")
# shellcheck source=/dev/null
. "$(dirname "$0")/../support/commands.sh"

fail() {
    echo "$1" >&2
    head -n 20 out messages | cat -v >&2
    exit 1
}

# As `expect`; and no line may hold a control character, be anything but UTF-8, or be one of the map's.
expect_plain() {
    expect "$@"
    cat out messages >said
    iconv -f UTF-8 -t UTF-8 said >/dev/null || fail "ironkeep $3 printed bad UTF-8"
    if tr -d '\t\n' <said | LC_ALL=C grep -q "$(printf '[\001-\037\177]\\|\302[\200-\237]')" ||
        grep -q '^forged' said; then
        fail "ironkeep $3 let a name steer the terminal"
    fi
}

steer=$(printf '\033[2J\007\302\233')
map=$(printf 'set/a%s\nforged\377.map' "$steer")
mkdir set copies
cat >"$map" <<END
name: "../../up $steer \\"}]> <&'; -i x"
music: "no${steer}song"
w = wall "no${steer}wall"
p = placard "$steer]]> \\\\ \\" <!--"
#w###
#>p.X
#####
END
printf '#>%sX\n' "$steer" >"set/b$steer.map"
shown="../../up ?[2J??? \"}]> <&'; -i x"

expect_plain 1 "1 error" check set
expect_plain 1 "1 error" check set --json
jq -e --arg shown "$shown" '.levels[0].name == $shown' out >/dev/null || fail "check's JSON"
expect_plain 0 "" overview "$map" -o plan.png
expect_plain 0 "" shot "$map" --size 64x40 -o shot.png

# Through XML and JSON and back, it is still the same map.
expect_plain 0 "" convert "$map" -o copies/direct.map
expect_plain 0 "" convert "$map" -o copies/a.tmx
expect_plain 0 "" convert copies/a.tmx -o copies/b.tmj
expect_plain 0 "" convert copies/b.tmj -o copies/c.map
jq -e . copies/b.tmj >/dev/null
cmp copies/direct.map copies/c.map

printf 'maps any\nlevel 1\ndifficulty 2\ntics 4\nseed 9\n0 0 -70\n' >run.inputs
expect_plain 0 "" trace "$map" --inputs run.inputs --record "run$steer.ikrun"
expect_plain 0 "$shown" verify "run$steer.ikrun"
expect_plain 0 "" verify --json "run$steer.ikrun"
jq -e --arg shown "$shown" '.runs[0].levels[0].name == $shown' out >/dev/null || fail "verify's JSON"

# This stands in for ffmpeg, and lists its arguments.
mkdir bin
printf '#!/bin/sh\nprintf "%%s\\n" "$@" >arguments\ncat >/dev/null\n' >bin/ffmpeg
chmod +x bin/ffmpeg
PATH=$PWD/bin:$PATH
expect 0 "" watch "run$steer.ikrun" --video "pipe:1 -y.mp4" --size 64x40 --home home
tail -n 1 arguments | grep -q '^file:.*\.ironkeep-[0-9]*\.tmp$'
[ -f "pipe:1 -y.mp4" ]
if grep -e up -e forged -e run arguments; then fail "a name reached ffmpeg"; fi
