#!/bin/sh
# Plays a speedrun in the real window with mouse and keys, through a restart, a death, a level
# change and slips of the finger, and verifies it. Usage: speedrun_window.sh IRONKEEP
set -eu
ironkeep=$(realpath "$1")
# Without -noreset the server restarts as each xdotool leaves, and turns the game away meanwhile.
[ "${2:-}" = inside ] || exec xvfb-run -a -s '-screen 0 1920x1080x24 -noreset' "$0" "$ironkeep" inside
work=$(mktemp -d)
game=
trap '[ -z "$game" ] || kill "$game"; rm -rf "$work"' EXIT
cd "$work"
unset WAYLAND_DISPLAY
export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy

mkdir maps
printf 'name: Haunt\nw = red-wraith\n##########X\n#w......>.X\n##########X\n' >maps/1.map
printf 'name: Hall\n####X\n#>..X\n####X\n' >maps/2.map

# until_title TEXT [KEY]: presses the key again and again until the window's title has the text.
until_title() {
    for _ in $(seq 600); do
        window=$(xdotool search --name "$1" 2>/dev/null) && return
        [ -z "${2:-}" ] || xdotool key "$2"
        sleep 0.1
    done
    echo "the window never came to \"$1\"" >&2
    exit 1
}

run_to_exit() { # TITLE
    xdotool keydown w mousemove_relative 25 0 click 1 mousemove_relative -- -15 0
    until_title "$1" f
    xdotool keyup w
}

play() { # WIDTH HEIGHT FRAME-LIMIT
    rm -rf home && mkdir home
    printf '[display]\nwindow_width=%s\nwindow_height=%s\nframe_limit=%s\nvsync=off\n' "$@" >home/settings.ini
    printf '[bindings]\nuse = F\n' >>home/settings.ini # which no menu takes, however late it comes
    "$ironkeep" maps --speedrun --difficulty 3 --home home &
    game=$!
    until_title Haunt
    xdotool windowfocus --sync "$window" sleep 0.3 key f sleep 0.2 key r sleep 0.3 key f # F starts the clock
    until_title "You died"
    until_title Haunt Return
    run_to_exit cleared
    until_title Hall Return
    xdotool key r key v key F9 # slips, which cost nothing
    run_to_exit "A new best"
    kill "$game" && wait "$game"
    game=

    # The file is named after the clock on the screen.
    shown=$(echo home/replays/*.ikrun | sed 's/.*-\([0-9]*\)m\([0-9.]*\)s.ikrun/\1:\2/')
    "$ironkeep" verify --json home/replays/*.ikrun >found
    jq -e --arg shown "$shown" '.runs[0] | .finished and .time == $shown and .aids == []
        and [.levels[].deaths] == [1, 0] and .claimed.real_ms > .tics * 1000 / 70' found >/dev/null || { cat found >&2 && exit 1; }
    "$ironkeep" verify home/replays/attempts/*.ikrun | grep "did not finish"
}

play 640 400 500
play 1920 1080 20
