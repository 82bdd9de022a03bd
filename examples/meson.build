executable('embed', 'embed.c', dependencies: libvpmu_dep)
