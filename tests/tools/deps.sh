#!/bin/sh
# tools/deps names what is missing as each system does. The package managers here are stand-ins.
set -eu
deps=$(cd "$(dirname "$0")/../.." && pwd)/tools/deps
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for tool in awk xargs echo; do
    ln -s "$(which $tool)" "$work"
done

lacking() { # PATTERN PROGRAM...
    pattern=$1
    shift
    rm -f "$work/dnf" "$work/rpm" "$work/pacman"
    for program; do
        printf '#!/bin/sh\ncase "$*" in %s) exit 1 ;; esac\n' "$pattern" >"$work/$program"
        chmod +x "$work/$program"
    done
    PATH=$work "$deps" play 2>&1 | sed 's/.*run: //'
}

same() { # FOUND WANTED
    [ "$1" = "$2" ] || { echo "found \"$1\", and wanted \"$2\"" >&2 && exit 1; }
}

same "$(lacking '*stb*' dnf rpm)" "sudo dnf install stb_image-devel stb_image_write-devel"
same "$(lacking '*mixer' pacman)" "sudo pacman -S --needed sdl2_mixer"
same "$(MSYSTEM=UCRT64 lacking '*zip' pacman)" "pacman -S --needed mingw-w64-ucrt-x86_64-libzip"
same "$(lacking nothing pacman)" ""

# A package that is added without a row in the table would keep Debian's ending.
for system in arch msys2 fedora; do
    same "$("$deps" --for $system play test lint fuzz | tr ' ' '\n' | grep -e '-dev$' || :)" ""
done
