#!/bin/sh
# Runs livesplit_core.js, once npm has put that library (1 MB) beside the runner in the build folder.
# Usage: livesplit_core.sh RUNNER
set -eu
runner=$(realpath "$1")
here=$(realpath "$(dirname "$0")")
library=$(dirname "$runner")/livesplit-core
if [ ! -d "$library/node_modules/livesplit-core" ] &&
    ! npm install --prefix "$library" --ignore-scripts --no-audit --no-fund --fetch-retries 1 \
        --fetch-timeout 60000 livesplit-core@0.10.2; then
    echo "livesplit-core could not be installed" >&2
    [ -n "${CI:-}" ] || exit 77
    exit 1
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
NODE_PATH=$library/node_modules node "$here/livesplit_core.js" "$runner"
