# shellcheck shell=bash
# Debian's arm64 libraries and headers, with a compiler and a pkg-config that use them.
# Source common.sh, archive.sh and packages.sh first.

# The libraries that a native build needs.
sysroot_packages() {
    packages_in build qemu bpf | grep -E '^z?lib.*-dev$' | LC_ALL=C sort -u
}

sysroot_directory() {
    printf '%s\n' "$VPMU_CACHE/sysroots/aarch64-$(sysroot_packages | digest)"
}

# write_program FILE: from stdin.
write_program() {
    { echo '#!/bin/sh' && cat; } >"$1"
    chmod +x "$1"
}

# fetch_sysroot FINAL-DIR SCRATCH-DIR
fetch_sysroot() {
    local root=$1 scratch=$2 wanted packages libraries=$1/usr/lib/aarch64-linux-gnu
    progress "fetching Debian's arm64 libraries"
    mapfile -t wanted < <(sysroot_packages)
    packages=$(archive_resolve arm64 "${wanted[@]}" | grep -E '^z?lib|-dev=')
    mkdir -p "$scratch"/{usr/lib,host}
    ln -s usr/lib "$scratch/lib"
    # shellcheck disable=SC2086 # One word for each package.
    archive_unpack arm64 "$scratch" $packages
    find "$scratch/usr" -name '*.pc' -type f -exec sed -i -E "s,(=|-[IL])/usr,\\1$root/usr,g" {} +

    # Debian's cross compiler prefers its own C library, which may be older, to a sysroot's.
    # In a guest, the tree's C library must win over this one: it has to match the tree's loader.
    write_program "$scratch/host/cc" <<END
exec aarch64-linux-gnu-gcc --sysroot='$root' -nostdinc -iwithprefix include \\
    -idirafter '$root/usr/include/aarch64-linux-gnu' -idirafter '$root/usr/include' \\
    -B'$libraries' -L'$libraries' -Wl,-rpath-link,'$libraries' "\$@" \\
    -Wl,--disable-new-dtags,-rpath,/usr/lib/aarch64-linux-gnu:'$libraries'
END
    write_program "$scratch/host/pkg-config" <<END
PKG_CONFIG_LIBDIR='$libraries/pkgconfig:$root/usr/share/pkgconfig' exec pkg-config "\$@"
END
    cat >"$scratch/host/meson.ini" <<END
[binaries]
c = '$root/host/cc'
ar = 'aarch64-linux-gnu-ar'
strip = 'aarch64-linux-gnu-strip'
pkgconfig = '$root/host/pkg-config'
pkg-config = '$root/host/pkg-config'

[host_machine]
system = 'linux'
cpu_family = 'aarch64'
cpu = 'aarch64'
endian = 'little'
END
}
