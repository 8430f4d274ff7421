#!/bin/sh
# The sources keep to their layers, and tools/check-layers notices each way of not doing so.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
"$root/tools/check-layers"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$root/src/meson.build" "$work"

verdict_on() { # FILE LINE
    mkdir -p "$work/$(dirname "$1")"
    printf '// A trial.\n%s\n' "$2" >"$work/$1"
    "$root/tools/check-layers" "$work" 2>&1 && echo passes || echo fails
    rm "$work/$1"
}

expect() { # PATTERN FILE LINE
    found=$(verdict_on "$2" "$3" | tr '\n' ' ')
    echo "$found" | grep -q "^$1 $" || { echo "$2: $3: $found" >&2 && exit 1; }
}

expect passes play/a.c '#include "store/save.h"'
expect passes play/a.c '#include "play/a.h"'
expect passes platform/a.c '#include <SDL.h>'
expect 'play/a.c:2: .*later layer fails' play/a.c '#include "platform/system.h"'
expect 'shell/a.h:2: .*later layer fails' shell/a.h '#  include <screens/screens.h>'
expect 'core/text/a.c:2: .*later layer fails' core/text/a.c '#include "level/level.h"'
expect '.*named from src fails' sim/a.c '#include "../view/view.h"'
expect '.*only platform.* fails' cli/a.c '#include <SDL.h>'
expect '.*only platform.* fails' audio/a.c '#include "SDL2/SDL_mixer.h"'
expect '.*not among the folders.* fails' extra/a.c ''
