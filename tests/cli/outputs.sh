#!/bin/sh
# No command's output destroys work.
set -eu
ironkeep=$(realpath "$1")
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=/dev/null
. "$root/tests/support/commands.sh"

mkdir -p work/textures
cd work
printf '#####\n#>..X\n#####\n\n0,0 = wall own\n' >a.map
cp "$root/assets/ui/icon.png" textures/own.png
printf 'maps x\nlevel 1\ndifficulty 1\ntics 1\nseed 0\n0 0 -70\n' >walk.inputs
echo "A diary, whatever its name." | tee notes.png notes.ikrun notes.mp4 >notes
cp textures/own.png picture.map
ln -s a.map link.map
ln a.map hard.map
expect 0 "" convert a.map -o b.map
expect 0 "" trace a.map --inputs walk.inputs --record run.ikrun
sums() { find . ! -name out ! -name messages -type f -exec cksum {} + | sort; }
before=$(sums)

for command in shot overview convert; do
    expect 1 "this command reads that file" "$command" a.map -o a.map
done
for name in a.map ./a.map link.map hard.map; do
    expect 1 "this command reads that file" convert a.map -o "$name" --force
done
expect 1 "this command reads that file" shot a.map -o textures/own.png
expect 1 "this command reads that file" trace a.map --inputs walk.inputs --record a.map --force
expect 1 "this command reads that file" watch run.ikrun --video run.ikrun
expect 1 "is not a replay" trace a.map --inputs walk.inputs --record walk.inputs --force
expect 1 "is not a replay" trace a.map --inputs walk.inputs --record notes.ikrun --force
expect 1 "is not a PNG picture" shot a.map -o b.map
expect 1 "is not a PNG picture" odds -o notes.png
expect 1 "is not a PNG picture" overview a.map -o notes
expect 1 "is not a video" watch run.ikrun --video notes.mp4
expect 1 "is not a map" convert a.map -o picture.map --force
expect 1 "--force replaces it" convert a.map -o b.map
expect 1 "--force replaces it" trace a.map --inputs walk.inputs --record run.ikrun
expect 2 "must end in .png" shot a.map -o new.jpg
expect 2 "must end in .ikrun" trace a.map --inputs walk.inputs --record new.map
[ "$(sums)" = "$before" ]

expect 0 "" convert a.map -o b.map --force
expect 0 "" trace a.map --inputs walk.inputs --record run.ikrun --force
: >tmp.Xq3c9LmZ0a
for name in view.png view.png tmp.Xq3c9LmZ0a /dev/null; do
    expect 0 "" shot a.map --size 64x40 -o "$name"
done
cmp view.png tmp.Xq3c9LmZ0a
on_windows || "$ironkeep" shot a.map --size 64x40 -o /dev/stdout | cmp - view.png
