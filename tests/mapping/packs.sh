#!/bin/sh
# pack, tileset and convert on a whole set, as a modder runs them. Usage: packs.sh IRONKEEP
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

# All that check says, but for the files' names.
verdicts() { "$ironkeep" check "$1" --json | jq -c 'del(.. | .file?)'; }

# The example has nothing wrong, and is the same as a folder, packed, and converted.
cp -R "$IRONKEEP_SOURCE/maps/examples/moss-castle" moss
expect 0 'moss.ikpack: 9 files' pack moss -o moss.ikpack
verdicts moss >folder.json
jq -e '.pack.title == "Moss Castle" and [.levels[].episode] == [1, 1, 2]
    and all(.levels[]; .completable and .reachable_tiles > 0) and [.. | .problems?[]?] == []' folder.json
verdicts moss.ikpack | cmp - folder.json
expect 0 '' convert moss.ikpack -o converted/
verdicts converted | cmp - folder.json
cmp moss/story/day.png converted/story/day.png
if grep -q '^\[enemy' converted/1-yard.map; then exit 1; fi
expect 1 '--force replaces it' convert moss -o converted/
expect 1 'this command reads that file' convert moss -o moss/ --force
expect 0 '' shot moss --level 3 --size 160x100 -o folder.png
expect 0 '' shot moss.ikpack --level 3 --size 160x100 -o packed.png
cmp folder.png packed.png

# The same bytes, whatever the files' times and modes, the time zone, or litter.
touch -d 2001-02-03 moss/pack.txt moss/.DS_Store moss/1-yard.map~
chmod 600 moss/2-hall.map
TZ=Asia/Tokyo "$ironkeep" pack moss -o moss/again.ikpack >said
cmp moss.ikpack moss/again.ikpack

# A mistake is named by its line, and nothing is written.
mkdir bad
printf '#>X\n' >bad/1.map
printf 'title: Bad\n[enemy elite]\nlike: gaurd\n' >bad/pack.txt
expect 1 'bad/pack.txt:3:7: error: like: ' pack bad -o bad.ikpack
"$ironkeep" check bad --json >said 2>&- || true
jq -e '.levels == [] and .pack.problems[0].line == 3' said
printf 'title: Bad\n[ending]\npicture: gone\nWords\n' >bad/pack.txt
expect 0 'bad/pack.txt:3:10: warning: there is no picture "gone"' check bad
printf '#>#X\n' >bad/1.map
expect 1 'the exit cannot be reached' pack bad -o bad.ikpack
test ! -e bad.ikpack
expect 1 'is not a pack' pack moss -o moss/pack.txt

# A tileset has the pack's things, and its tiles keep their numbers as more are defined.
expect 0 '' tileset moss -o moss/moss.tsx
grep '<tile ' moss/moss.tsx >before
grep -q 'type="door green"' before
grep -q 'type="toadstool north"' before
printf '[enemy archer]\nlike: guard\n' >>moss/pack.txt
expect 0 '' tileset moss -o moss/moss.tsx
grep '<tile ' moss/moss.tsx | head -n "$(wc -l <before)" | cmp - before
grep -q 'type="archer north"' moss/moss.tsx
sed -i 's/type="exit"/type="exit" probability="2"/' moss/moss.tsx
expect 1 'has been edited' tileset moss -o moss/moss.tsx
expect 0 '' tileset moss -o moss/moss.tsx --force
grep '<tile ' moss/moss.tsx | head -n "$(wc -l <before)" | cmp - before
sed -i '/type="exit"/d' moss/moss.tsx
expect 1 'could not keep their numbers' tileset moss -o moss/moss.tsx --force

# Class defaults from outside the folder would be lost in a pack.
mkdir -p drawn/mod
printf '2,0 = guard\n#>..X\n' >one.map
expect 0 '' convert one.map -o drawn/mod/1.tmj
jq '.layers += [{type: "objectgroup", objects: [{id: 99, type: "dog", point: true, x: (3.5 * .tilewidth),
    y: (0.5 * .tileheight)}]}]' drawn/mod/1.tmj >edited && mv edited drawn/mod/1.tmj
echo '{"propertyTypes": [{"name": "dog", "type": "class",
    "members": [{"name": "difficulty", "type": "string", "value": "3"}]}]}' >drawn/p.tiled-project
expect 1 'level 1 would play differently in a pack' pack drawn/mod -o drawn.ikpack
echo 'title: Drawn' >drawn/mod/pack.txt
expect 0 'p.tiled-project lies outside the pack' check drawn/mod
mv drawn/p.tiled-project drawn/mod
expect 0 'kills 1 of 1' pack drawn/mod -o drawn.ikpack

# A map keeps its definitions through Tiled's formats.
mkdir alone
printf '[enemy elite]\nlike: guard\nhealth: 77\n\n2,0 = elite west\n#>..X\n' >alone/a.map
expect 0 '' convert alone/a.map -o alone/b.tmx
expect 0 '' convert alone/b.tmx -o alone/c.tmj
expect 0 '' convert alone/c.tmj -o alone/d.map
grep -q 'health: 77' alone/d.map
