#!/bin/sh
# convert, verify, board and compare on runs, as a runner and a referee use them.
# Usage: runs.sh IRONKEEP
set -eu
# shellcheck disable=SC2034 # for expect
ironkeep=$(realpath "$1")
# shellcheck source=/dev/null
. "$(dirname "$0")/../support/commands.sh"
old=$IRONKEEP_SOURCE/tests/data/format-1

holds() { # JQ-CONDITION
    jq -e "$1" out >/dev/null || { echo "this is not so: $1" >&2 && cat out >&2 && exit 1; }
}

record() { # FILE IDLE-STEPS
    printf 'maps any\nlevel 1\ndifficulty 2\ntics 1\nseed 0\n' >run.inputs
    seq "$2" | sed 's/.*/0 0 0/' >>run.inputs
    echo '8 0 0' >>run.inputs
    expect 0 "END exit" trace hall.map --inputs run.inputs --record "$1"
}

mkdir -p sent/late
printf 'name: Hall\n#>X\n' >hall.map
record sent/slow.ikrun 9
record sent/late/FAST.IKRUN 2
cp sent/slow.ikrun "sent/slow (1).ikrun"
cp "$old/runs/floor1.ikrun" sent/
echo "have fun" >sent/notes.txt
ln -s .. sent/late/round

expect 0 "finished on floor 1 at 0:00.14" convert sent/slow.ikrun -o slow.iktas
expect 1 "--force replaces it" convert sent/slow.ikrun -o slow.iktas
expect 1 "--force replaces it" convert slow.iktas -o sent/slow.ikrun
expect 2 "from .ikrun to .iktas" convert slow.iktas -o slow.map
sed 's/  9 wait/  1 wait/; s/^aids.*/runner: Ada/' slow.iktas >edited.iktas
expect 0 "(2 tics)" convert edited.iktas -o sent/edited.ikrun
echo '[inputs]
1 jump' >>edited.iktas
expect 1 "edited.iktas:$(wc -l <edited.iktas):3: \"jump\" is not an input; use one of: \"forward\", \"back\"," convert edited.iktas -o b.ikrun
[ ! -e b.ikrun ]

expect 0 "" verify --json sent slow.iktas
holds '[.runs[].tics] == [2, 3304, 3, 10, 10, 10] and all(.runs[]; .modifiers == [])
    and (.runs[0] | .runner == "Ada" and .aids == ["tool-assisted"] and .warnings == [])
    and (.runs[1] | .version == "0.1.0" and .runner == "" and (.missed.pacifist | test("^hit the ")))'
mkdir empty
expect 1 "empty: there is no replay in it" verify empty

head -c 200 sent/slow.ikrun >sent/cut.ikrun
for _ in 1 2; do # the page replaces its like, and is no entry
    expect 0 "" board sent --json -o sent/board.html
    holds '[.boards[] | select(.category == "any%") | [.runs[].file]]
        == [["sent/floor1.ikrun"], ["sent/late/FAST.IKRUN", "sent/slow.ikrun"]]
        and [.rejected[].file] == ["sent/cut.ikrun", "sent/edited.ikrun", "sent/notes.txt", "sent/slow (1).ikrun"]'
done
expect 1 "snet: there is no such file or folder" board snet -o sent/board.html
expect 2 'did you mean "verify"?' verfy sent
expect 0 "Other commands" help
grep -q "it had an aid: tool-assisted" sent/board.html
expect 0 "sent/slow (1).ikrun: it is a duplicate of sent/slow.ikrun" board sent
expect 1 "is not a web page" board sent -o sent/notes.txt

expect 0 "+0.10" compare sent/slow.ikrun sent/late/FAST.IKRUN
expect 1 "no floor in common" compare sent/slow.ikrun sent/floor1.ikrun

expect 2 "they are fast-enemies" --modifier turbo
expect 2 "--tic goes with --from" --tic 5
expect 2 "it takes no --seed" --from sent/slow.ikrun --seed 1
expect 1 "there is no tic 11; it ends at tic 10" --from sent/slow.ikrun --tic 11 --home home
