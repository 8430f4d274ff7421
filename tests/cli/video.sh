#!/bin/sh
# A video has the sound of play and the format of its name, and leaves no litter.
# Usage: video.sh IRONKEEP
set -eu
ironkeep=$(realpath "$1")
# shellcheck source=/dev/null
. "$(dirname "$0")/../support/commands.sh"

mkdir -p map/music
printf 'music: own\n#####\n#>..X\n#####\n' >map/1.map
stand() { # TICS REPLAY
    printf 'maps any\nlevel 1\ndifficulty 0\ntics 1\nseed 0\n' >still.inputs
    yes '0 0 0' | head -n "$1" >>still.inputs
    expect 0 "END inputs" trace map --inputs still.inputs --record "$2"
}
film() { # STATUS TEXT VIDEO
    expect "$1" "$2" watch short.ikrun --maps map --video "$3" --size 16x16 --home home
}
hears() { # HERTZ VIDEO START
    ffmpeg -v error -nostdin -y -i "$2" -ac 1 heard.wav
    pitch=$(sox heard.wav -n trim "$3" 0.2 stat 2>&1 | awk '/Rough/ { print $3 }')
    [ "$pitch" -gt $(($1 * 97 / 100)) ] && [ "$pitch" -lt $(($1 * 103 / 100)) ] && return
    echo "$2 has $pitch Hz at $3 s, and should have $1" >&2
    exit 1
}
stand 140 short.ikrun

sox -n -r 22050 -b 16 map/music/own.wav synth 1 sine 440 gain -6
film 0 "" a.mp4
hears 440 a.mp4 0.3
hears 440 a.mp4 1.3

# Half a second of introduction, which is heard only once.
rm map/music/own.wav
sox -n -r 44100 intro.wav synth 0.5 sine 300 gain -6
sox -n -r 44100 loop.wav synth 0.5 sine 900 gain -6
sox intro.wav loop.wav --comment LOOPSTART=22050 --add-comment LOOPLENGTH=22000 \
    map/music/own.ogg
film 0 "" a.webm
hears 300 a.webm 0.15
hears 900 a.webm 0.65
hears 900 a.webm 1.15
head -c 64 a.webm | grep -aq webm

rm map/music/own.ogg
ffmpeg -v error -nostdin -i loop.wav map/music/own.mp3
film 0 "" a.mkv
hears 900 a.mkv 0.15
head -c 64 a.mkv | grep -aq matroska

film 1 "must end in .mp4, .mov, .mkv or .webm" a.avi
[ ! -e a.avi ]

# A shell's background jobs start with Ctrl+C ignored, which env undoes.
stand 7000 long.ikrun
mkdir videos
env --default-signal=INT "$ironkeep" watch long.ikrun --maps map --video videos/a.mp4 --home home \
    2>messages &
filming=$!
while [ -z "$(ls -A videos)" ] && kill -0 $filming; do sleep 0.05; done
kill -INT $filming
wait $filming && exit 1
grep -q "a.mp4: interrupted" messages
[ -z "$(ls -A videos)" ]

# An ffmpeg that lacks an encoder would fall back on one that no browser plays.
mkdir lacking
lacks() { # PATTERN
    printf '#!/bin/sh\ncase "$*" in %s) exit 1 ;; esac\nexec %s "$@"\n' "$1" "$real" >lacking/ffmpeg
    chmod +x lacking/ffmpeg
}
real=$(command -v ffmpeg)
PATH=$PWD/lacking:$PATH
lacks '*libx264*|*libopenh264*'
film 1 "cannot write H.264" b.mp4
[ ! -e b.mp4 ]
lacks '*vp9*'
film 0 "" b.webm
grep -aq V_VP8 b.webm
