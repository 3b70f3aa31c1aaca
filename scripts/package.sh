#!/usr/bin/env bash
# Builds the site's zip, the source archive, and from that archive the .deb, which shows that it
# lacks nothing.
# Usage: scripts/package.sh [FOLDER], where FOLDER is build/package unless given.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
output=$(realpath -m -- "${1:-$root/build/package}")
cd "$root"
umask 022

for tool in cmake cpack scdoc dpkg-shlibdeps file zip; do
    if ! command -v "$tool" >/dev/null; then
        echo "package: $tool is missing (Debian: cmake, scdoc, dpkg-dev, file and zip)" >&2
        exit 2
    fi
done

list_sources() {
    if [ -e .git ]; then
        git ls-files -z
    else
        find . \( -path ./build -o -name node_modules \) -prune -o ! -type d -printf '%P\0' |
            LC_ALL=C sort -z
    fi
}

version=$(sed -n 's/^#define MONUN_VERSION_[A-Z]* \([0-9]*\)$/\1/p' include/monun/core.h | paste -sd.)
name=monun-$version
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The last commit's date goes on every file, so that one commit always gives one archive.
if [ -e .git ]; then
    SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct)}
fi
export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(stat -c %Y CMakeLists.txt)}
list_sources | tar --create --null --files-from=- --transform="s,^,$name/,S" --owner=0 --group=0 \
    --numeric-owner --mode=u+w,go-w,a+rX --mtime="@$SOURCE_DATE_EPOCH" |
    gzip -9n >"$work/$name.tar.gz"

tar --extract --touch --file="$work/$name.tar.gz" --directory="$work"
cmake -S "$work/$name" -B "$work/build" -DCMAKE_INSTALL_PREFIX=/usr \
    -DMONUN_STATIC_DEPENDENCIES=OFF -DMONUN_INSTALL_ZSHDIR=share/zsh/vendor-completions
cmake --build "$work/build" --parallel "${JOBS:-$(nproc)}"
# The tool loads libzip by itself, so dpkg-shlibdeps does not see it.
# shellcheck disable=SC2016 # dpkg-query expands this
libzip=$(dpkg-query --show --showformat='${Depends}' libzip-dev | grep -o 'libzip[0-9][0-9a-z]*')
cpack --config "$work/build/CPackConfig.cmake" -B "$work" -D CPACK_DEBIAN_PACKAGE_DEPENDS="$libzip"

scripts/web.sh
cp -r build/web "$work/$name-web"
find "$work/$name-web" -exec touch --date="@$SOURCE_DATE_EPOCH" {} +
(cd "$work" && find "$name-web" -type f | LC_ALL=C sort | zip -qX -n .bin "$name-web.zip" -@)

mkdir -p "$output"
for file in "$work/$name-web.zip" "$work/$name.tar.gz" "$work"/monun_*.deb; do
    mv "$file" "$output/"
    echo "$output/${file##*/}"
done
