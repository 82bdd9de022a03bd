#!/bin/bash
# Usage: fetch-linux.sh oldstable|stable|backports
#
# Prints the directory of the source of Debian's Linux, after fetching it into the cache if it is
# not there. Clones share it, so build elsewhere, with O=DIR.
set -euo pipefail

here=$(dirname "${BASH_SOURCE[0]}")
# shellcheck source=scripts/common.sh
. "$here/common.sh"
# shellcheck source=scripts/archive.sh
. "$here/archive.sh"

fetch_linux() {
    local tree=$1 unpacked=$1/unpacked package
    progress "fetching the source of Debian's $kernel kernel, once, into $VPMU_CACHE"
    package=$(archive_resolve amd64 -t "$suite" linux-source | grep -E '^linux-source-[0-9]')
    archive_unpack amd64 "$unpacked" "$package"
    tar -xf "$unpacked"/usr/src/linux-source-*.tar.xz -C "$tree" --strip-components=1 \
        --no-same-owner || die "cannot unpack $package: it needs 2 GB free in $VPMU_CACHE"
    rm -rf "$unpacked"
}

kernel=${1:-}
[[ $# == 1 && $kernel && ${ARCHIVE_KERNEL_SUITE[$kernel]:-} ]] ||
    die "usage: ${0##*/} oldstable|stable|backports"
suite=${ARCHIVE_KERNEL_SUITE[$kernel]}
archive_use_release_of "$suite"

umask 022
make_directory "$VPMU_CACHE/linux/$kernel" fetch_linux
printf '%s\n' "$VPMU_CACHE/linux/$kernel"
