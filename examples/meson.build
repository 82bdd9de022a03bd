executable('embed', 'embed.c', dependencies: libvpmu_dep)
executable('words', 'words.c')
