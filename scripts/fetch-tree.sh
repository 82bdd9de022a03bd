#!/bin/bash
# Usage: fetch-tree.sh amd64|arm64 PACKAGE...
#
# Prints the directory of a Debian tree that has these packages, after fetching it into the cache if
# it is not there. Tests run such programs in a guest, so that the host's versions do not matter.
set -euo pipefail

here=$(dirname "${BASH_SOURCE[0]}")
# shellcheck source=scripts/common.sh
. "$here/common.sh"
# shellcheck source=scripts/archive.sh
. "$here/archive.sh"

fetch_packages() {
    progress "fetching a Debian $arch tree with ${packages[*]}"
    archive_unpack_tree "$arch" "$1" "${packages[@]}"
    mkdir -p "$1"/{dev,proc,run,sys,tmp}
}

arch=${1:-} packages=("${@:2}")
[[ $# -gt 1 && $arch =~ ^(amd64|arm64)$ ]] || die "usage: ${0##*/} amd64|arm64 PACKAGE..."
tree=$VPMU_CACHE/trees/$arch-$(digest <<<"${packages[*]}")

umask 022
make_directory "$tree" fetch_packages
printf '%s\n' "$tree"
