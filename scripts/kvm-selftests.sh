#!/bin/bash
# Usage: kvm-selftests.sh x86_64|aarch64
#
# Prints the directory of KVM's selftests for PMUs, after building them in the cache from the source
# of the lab's kernel if they are not there.
set -euo pipefail

here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
# shellcheck source=scripts/common.sh
. "$here/common.sh"

declare -A LINUX_ARCH=([x86_64]=x86 [aarch64]=arm64)

build_selftests() {
    local objects=$1/objects source tests name programs=() make
    source=$("$here/fetch-linux.sh" backports)
    tests=$source/tools/testing/selftests/kvm
    make=(make -s "-j$(nproc)" "ARCH=$arch" "CROSS_COMPILE=$machine-linux-gnu-")
    progress "building KVM's selftests, once, in $VPMU_CACHE"
    for name in "$tests/$arch"/*pmu*.c; do
        programs+=("$objects/$arch/$(basename "$name" .c)")
    done
    quietly "${make[@]}" -C "$source" "O=$objects" headers &&
        quietly "${make[@]}" -C "$tests" "OUTPUT=$objects" \
            "KHDR_INCLUDES=-isystem $objects/usr/include" "${programs[@]}" ||
        die "cannot build KVM's selftests: they need make and $machine-linux-gnu-gcc"
    mv "${programs[@]}" "$1"
    rm -rf "$objects"
}

machine=${1:-}
[[ $# == 1 && $machine && ${LINUX_ARCH[$machine]:-} ]] || die "usage: ${0##*/} x86_64|aarch64"
arch=${LINUX_ARCH[$machine]}

umask 022
make_directory "$VPMU_CACHE/linux/kvm-selftests-$machine" build_selftests
printf '%s\n' "$VPMU_CACHE/linux/kvm-selftests-$machine"
