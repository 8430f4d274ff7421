#!/bin/sh
# The real window saves the game however it is ended. Usage: endings.sh IRONKEEP
set -eu
ironkeep=$(realpath "$1")
work=$(mktemp -d)
server=
trap 'kill $server 2>/dev/null || :; rm -rf "$work"' EXIT
cd "$work"
export SDL_AUDIODRIVER=dummy SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
printf '#####\n#>..X\n#####\n' >a.map

wait_for() { # COMMAND...
    for _ in $(seq 600); do
        "$@" && return
        sleep 0.1
    done
    echo "gave up waiting for: $*" >&2 && exit 1
}
has() { ls "$1"/saves/"$2"-*.iksave >/dev/null 2>&1; }

start() { # HOME
    mkdir "$1"
    printf '[video]\nno such key = 1\n' >"$1/settings.ini" # so that there is something to print
    "$ironkeep" a.map --level 1 --home "$1" 2>&3 &
    game=$!
    wait_for has "$1" auto
    sleep 0.5
}

Xvfb -displayfd 4 -screen 0 640x480x24 -noreset 4>display 2>/dev/null &
server=$!
wait_for test -s display
DISPLAY=:$(cat display)
export DISPLAY

# Standard error is a pipe whose reader has gone.
mkfifo pipe
: <pipe &
exec 3>pipe
wait $!

for signal in HUP TERM; do
    start $signal
    kill -s $signal $game
    wait $game
    has $signal left
done

# A save opens when it is the argument, as it is after a drop on the program's icon.
"$ironkeep" HUP/saves/left-*.iksave --home other 2>&3 &
game=$!
wait_for xdotool search --name '. - Ironkeep' >/dev/null
kill $game
wait $game

start gone
kill $server
wait $game || :
has gone left
