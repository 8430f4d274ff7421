#!/bin/sh
# The game beside a sound server of the test's own, which starts late, loses an output and restarts.
# Usage: sound_server.sh IRONKEEP
set -eu
ironkeep=$(realpath "$1")
work=$(mktemp -d)
game=
server=
trap 'kill $game && wait $game || true; kill $server || true; wait; rm -rf "$work"' EXIT
cd "$work"
unset DISPLAY DBUS_SESSION_BUS_ADDRESS
export HOME="$work" XDG_CONFIG_HOME="$work" XDG_RUNTIME_DIR="$work" PULSE_SERVER="unix:$work/socket"
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=pulseaudio LC_ALL=C

eventually() {
    for _ in $(seq 300); do
        "$@" && return
        sleep 0.1
    done
    echo "it never came about: $*" >&2
    cat messages >&2
    exit 1
}
start_server() {
    pulseaudio -n --exit-idle-time=-1 --use-pid-file=no --disable-shm=yes \
        -L "module-native-protocol-unix socket=$work/socket auth-anonymous=1" \
        -L "module-null-sink sink_name=main" 2>server.log &
    server=$!
}
is_listed() { pactl list sink-inputs | grep -q 'application.name = "Ironkeep"'; }
is_heard() {
    parec -d main.monitor --latency-msec=50 --format=s16le | head -c 40000 | tr -d '\0' | grep -aq .
}

"$ironkeep" --home home 2>messages &
game=$!
eventually grep -q "playing in silence" messages
start_server
eventually is_listed
eventually is_heard

stream=$(pactl list short sink-inputs | cut -f 1)
spare=$(pactl load-module module-null-sink sink_name=spare)
pactl unload-module "$spare"
eventually is_heard
[ "$(pactl list short sink-inputs | cut -f 1)" = "$stream" ]
if grep "has gone" messages; then exit 1; fi

kill $server
wait $server || true
eventually grep -q "has gone" messages
start_server
eventually is_listed
eventually is_heard
