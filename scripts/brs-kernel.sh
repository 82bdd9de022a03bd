#!/bin/bash
# Prints the path of a small kernel with AMD's branch sampling, which Debian's kernels leave out,
# after building it in the cache if it is not there. It is for `vpmu run --kernel`.
set -euo pipefail

here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
# shellcheck source=scripts/common.sh
. "$here/common.sh"

OPTIONS=$here/brs-kernel.config

build_kernel() {
    local objects=$1/objects source make dropped
    source=$("$here/fetch-linux.sh" stable)
    make=(make -s -C "$source" "O=$objects" ARCH=x86_64)
    progress "building a kernel with BRS, once, in $VPMU_CACHE"
    # Linux's makefiles take no path with a space, and the checkout's may have one.
    cp "$OPTIONS" "$1/options"
    quietly "${make[@]}" "KCONFIG_ALLCONFIG=$1/options" allnoconfig ||
        die "cannot configure Linux: install make, gcc, flex and bison"
    dropped=$(grep '=y$' "$OPTIONS" | grep -vxFf "$objects/.config") &&
        die "this Linux does not take ${dropped//$'\n'/, }: add what is needed to $OPTIONS"
    quietly "${make[@]}" "-j$(nproc)" bzImage || die "cannot build Linux: it needs bc and libelf-dev"
    mv "$objects/arch/x86/boot/bzImage" "$1/vmlinuz"
    mv "$objects/.config" "$1/config"
    rm -rf "$objects" "$1/options"
}

(($# == 0)) || die "${0##*/} takes no arguments"
[[ $VPMU_CACHE != *[[:space:]:]* ]] ||
    die "cannot build Linux under '$VPMU_CACHE': set VPMU_CACHE to a path without space or colon"
directory=$VPMU_CACHE/linux/brs-$(digest <"$OPTIONS")

umask 022
make_directory "$directory" build_kernel
printf '%s\n' "$directory/vmlinuz"
