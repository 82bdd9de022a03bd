#!/bin/bash
# Puts Debian 13's own QEMU in build/debian, where the tests use it as the stock QEMU.
# It brings its loader and libraries, since the host's may be too old.
set -euo pipefail

CHECKOUT=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
. "$CHECKOUT/scripts/common.sh"
. "$CHECKOUT/scripts/archive.sh"

FETCHED=$VPMU_CACHE/qemu/debian-binaries
PREFIX=$CHECKOUT/build/debian
# Where tests/vm/libvirt-host.sh shows PREFIX to QEMU's user.
LIBVIRT_PREFIX=/run/build/debian
LOADER=lib/ld-linux-x86-64.so.2

fetch_qemu() {
    local unpacked=$1/unpacked program
    # QEMU looks for its absolute paths under a folder of this name beside the program.
    local data=$1/bin/qemu-bundle/usr/share
    progress "fetching Debian's QEMU"
    archive_unpack_tree amd64 "$unpacked" qemu-system-x86 qemu-system-arm
    mkdir -p "$1/lib" "$data"
    mv "$unpacked"/usr/share/{qemu,seabios} "$data/"
    for program in qemu-system-{x86_64,aarch64}; do
        mv "$unpacked/usr/bin/$program" "$1/bin/"
        copy_libraries "$1/bin/$program" "$unpacked/usr/lib/x86_64-linux-gnu" "$1/lib"
    done
    rm -rf "$unpacked"
}

# bind_program PROGRAM PREFIX: a loader can be named only by its whole path.
bind_program() {
    patchelf --set-interpreter "$2/$LOADER" "$1"
    # shellcheck disable=SC2016 # $ORIGIN is the dynamic loader's.
    patchelf --force-rpath --set-rpath '$ORIGIN/../lib' "$1"
}

install_qemu() {
    cp -R "$FETCHED/." "$1"
    cp "$1/bin/qemu-system-x86_64" "$1/bin/qemu-system-x86_64-libvirt"
    bind_program "$1/bin/qemu-system-x86_64" "$PREFIX"
    bind_program "$1/bin/qemu-system-aarch64" "$PREFIX"
    bind_program "$1/bin/qemu-system-x86_64-libvirt" "$LIBVIRT_PREFIX"
}

make_directory "$FETCHED" fetch_qemu
# The checkout may have moved.
BOUND=$(patchelf --print-interpreter "$PREFIX/bin/qemu-system-x86_64" 2>/dev/null || true)
[[ $BOUND == "$PREFIX/$LOADER" ]] || rm -rf "$PREFIX"
make_directory "$PREFIX" install_qemu
