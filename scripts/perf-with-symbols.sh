#!/bin/bash
# Usage: perf-with-symbols.sh x86_64|aarch64
#
# Prints a directory with perf and its shell tests, after building them in the cache from
# Debian's newer Linux if they are not there. Debian's perf is stripped, so it skips the cases of
# `perf test` that look for its own functions in a profile.
set -euo pipefail

CHECKOUT=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
. "$CHECKOUT/scripts/common.sh"
. "$CHECKOUT/scripts/archive.sh"
. "$CHECKOUT/scripts/packages.sh"
. "$CHECKOUT/scripts/sysroot.sh"

declare -A LINUX_ARCH=([x86_64]=x86 [aarch64]=arm64)
LEFT_OUT=(NO_{JEVENTS,LIBBPF,LIBLLVM,LIBPFM4,LIBPYTHON,LIBTRACEEVENT,RUST,SHELLCHECK,SLANG}"=1")

build_perf() {
    local objects=$1/objects source sysroot options
    source=$("$CHECKOUT/scripts/fetch-linux.sh" backports)/tools/perf
    options=("ARCH=$arch" "CROSS_COMPILE=$machine-linux-gnu-" "O=$objects" WERROR=0)
    options+=("${LEFT_OUT[@]}")
    if [[ $machine == aarch64 ]]; then
        sysroot=$(sysroot_directory)
        make_directory "$sysroot" fetch_sysroot "$sysroot"
        options+=("CC=$sysroot/host/cc" "PKG_CONFIG=$sysroot/host/pkg-config")
    fi
    progress "building perf for $machine, once, in $VPMU_CACHE"
    mkdir "$objects"
    quietly make -s -C "$source" "${options[@]}" "$objects/perf" ||
        die "cannot build perf: it needs make, flex, bison and $machine-linux-gnu-gcc"
    mv "$objects/perf" "$1"
    mkdir "$1/tests"
    cp -R "$source/tests/shell" "$1/tests"
    rm -rf "$objects"
}

machine=${1:-}
[[ $# == 1 && $machine && ${LINUX_ARCH[$machine]:-} ]] || die "usage: ${0##*/} x86_64|aarch64"
arch=${LINUX_ARCH[$machine]}

umask 022
make_directory "$VPMU_CACHE/linux/perf-$machine" build_perf
printf '%s\n' "$VPMU_CACHE/linux/perf-$machine"
