#!/bin/sh
# trace --record, verify and watch --video as a runner uses them. Usage: commands.sh IRONKEEP
set -eu
ironkeep=$(realpath "$1")
# shellcheck source=/dev/null
. "$(dirname "$0")/../support/commands.sh"
old_run=$IRONKEEP_SOURCE/tests/data/format-1/trial.ikrun

holds() { # JQ-CONDITION
    jq -e "$1" out >/dev/null || { echo "this is not so: $1" >&2 && cat out >&2 && exit 1; }
}

# shellcheck disable=SC2016 # the dollar is treasure
printf 'name: Say "go"\n#>$X\n' >short.map
printf 'maps any\nlevel 1\ndifficulty 2\ntics 4\nseed 9\n0 0 -70\n0 0 -70\n8 0 0\n0 0 0\n' >run.inputs
expect 0 "END exit" trace short.map --inputs run.inputs --record short.ikrun
rm short.map
expect 0 "in sync; finished the level; 0:00.17 (12 tics)" verify short.ikrun
expect 0 "" verify --json short.ikrun "$old_run"
holds '.runs[0] | .in_sync and .finished and .difficulty == 2 and .rules == "classic" and .tics == 12
    and .categories == ["any%", "100%", "pacifist", "knife only"] and .aids == []
    and .first_mismatch_tic == null and (.bundled | not) and .top_pace == 70 and .step_tics == 4
    and (.levels[0] | .name == "Say \"go\"" and .tics == 12 and .treasure == 1)'
holds '.runs[1] | .rules == "modern" and .tics == ([.levels[].tics] | add) and (.levels | length) == 2'

expect 0 "END inputs" trace "$IRONKEEP_SOURCE/maps/campaign" --inputs run.inputs --record own.ikrun
expect 0 "" verify --json own.ikrun
holds '.runs[0] | .in_sync and .bundled and (.finished | not) and .categories == []'
expect 0 "" verify --json "$IRONKEEP_SOURCE/tests/runs/range0.ikrun"
holds '.runs[0] | .bundled and .finished and (.course | startswith("the bundled range"))'

# A course is named by its maps and its ends, and the maps of any release are bundled.
old=$IRONKEEP_SOURCE/tests/data/format-1/runs
expect 0 "finished the level" verify "$old/range0.ikrun"
expect 0 "" verify --json "$old/campaign0.ikrun" "$old/floor3.ikrun"
holds 'all(.runs[]; .bundled) and .runs[0].levels[-1].exit == "victory"
    and (.runs[0].course | test("^the bundled campaign, from floor 1 .* to floor 9 "))
    and .runs[1].course == "the bundled campaign, floor 3 (The Long Table)"'
printf 'maps any\nlevel 1\ndifficulty 2\ntics 1\nseed 0\n8 0 0\n' >use.inputs
for exit in X Y; do
    printf '#>%s\n' $exit >campaign.map
    expect 0 "END" trace campaign.map --inputs use.inputs --record $exit.ikrun
done
expect 0 "" verify --json X.ikrun Y.ikrun own.ikrun
holds '[.runs[].levels[0].exit] == ["exit", "secret-exit", null]
    and (.runs[1].course | test("^the custom maps .campaign. .*by the secret exit$"))'

head -c $(($(wc -c <"$old_run") - 3)) "$old_run" >cut.ikrun
: >empty.ikrun
expect 1 "cut.ikrun: the file is damaged" verify --json cut.ikrun short.ikrun empty.ikrun absent.ikrun
holds '[.runs[].in_sync] == [false, true, false, false]'
expect 1 "run.inputs: it is not an Ironkeep replay" watch run.inputs --home home
on_windows || expect 1 "no display" watch short.ikrun --home home
expect 2 "needs a file" verify

expect 0 "" watch short.ikrun --video "-a b.mp4" --size 161x100 --home home
grep -q '100%' messages
ffprobe -v error -show_streams -of json "./-a b.mp4" >out
holds '[.streams[].codec_type] == ["video", "audio"] and all(.streams[]; .duration | tonumber > 1)'
ffmpeg -nostdin -i "./-a b.mp4" -vn -af volumedetect -f null - 2>&1 | grep -q 'max_volume: -\?1\?[0-9]\.'
expect 1 "absent/a.mp4: cannot be written" watch short.ikrun --video absent/a.mp4 --home home
! on_windows || exit 0
PATH=$PWD "$ironkeep" watch short.ikrun --video a.mp4 --home home 2>messages && exit 1
grep -q "a video needs ffmpeg" messages
[ ! -e a.mp4 ]
