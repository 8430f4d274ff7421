# shellcheck shell=sh
# For scripts that run $ironkeep with no display: moves to a scratch folder, and gives `expect`,
# which leaves the standard output in "out" and the standard error in "messages".
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export XDG_RUNTIME_DIR="$work"

# Under Wine a missing display is Wine's own affair, and Linux's PATH and devices are not seen.
on_windows() { [ "${IRONKEEP_SYSTEM:-}" = windows ]; }

expect() { # STATUS TEXT ARGUMENT...
    wanted=$1
    text=$2
    shift 2
    status=0
    "$ironkeep" "$@" >out 2>messages || status=$?
    where=messages
    [ "$wanted" -ne 0 ] || where=out
    [ "$status" -eq "$wanted" ] && { [ -z "$text" ] || grep -qF -- "$text" $where; } && return
    echo "ironkeep $*: wanted status $wanted and \"$text\", but got $status and:" >&2
    head -n 20 out messages >&2
    exit 1
}
