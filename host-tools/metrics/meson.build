# Static, and built as the agent is, for the guests whose /usr comes from Debian.
if 'aarch64' in guest_compilers
  custom_target('vpmu-aarch64',
    input: metrics_sources + files('guest-main.c'),
    output: 'vpmu-aarch64',
    depend_files: files('json.h', 'metrics.h', '../exit-status.h', '../run/protocol.h'),
    command: [guest_compilers['aarch64'], '-std=gnu11', '-D_GNU_SOURCE', '-O2', '-Wall', '-Wextra',
              '-Wshadow', '-static', '-o', '@OUTPUT@', '@INPUT@'],
    install: true,
    install_dir: support_directory,
  )
endif
