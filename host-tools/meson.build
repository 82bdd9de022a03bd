configure_file(output: 'layout.h', configuration: {
  'SUPPORT_FROM_BIN': '"@0@"'.format(to_prefix['bin'] / support_directory),
})

# The agent is built from these as well.
link_sources = files('run/link.c', 'run/stream.c')

# These need only libc, and an Arm guest's vpmu is built from them as well.
metrics_sources = files(
  'metrics/baseline.c',
  'metrics/child.c',
  'metrics/command.c',
  'metrics/formulas.c',
  'metrics/json.c',
  'metrics/measure.c',
  'metrics/output.c',
  'metrics/pmu.c',
  'metrics/report.c',
  'metrics/support.c',
)

subdir('profile')

host_tools_dependencies = [libvpmu_dep, dependency('json-glib-1.0'), dependency('zlib')]
host_tools_dependencies += profile_dependencies

host_tools = static_library('host-tools',
  'arch.c',
  'cli.c',
  'counter-probe.c',
  'doctor-facts.c',
  'doctor-verdicts.c',
  'doctor.c',
  'event-cost.c',
  'domain.c',
  'events.c',
  'exec/census.c',
  'exec/create-vcpu.c',
  'exec/exec.c',
  'exec/open-event.c',
  'exec/session.c',
  'exec/supervisor.c',
  'exec/tool.c',
  'exec/trap.c',
  'install.c',
  'libvirt/request.c',
  'message.c',
  'metrics/describe.c',
  'metrics/hardware.c',
  'metrics/lease.c',
  'process.c',
  'qemu-log.c',
  'qemu-model.c',
  'qemu.c',
  'qmp.c',
  'run/console.c',
  'run/descriptors.c',
  'run/event-rules.c',
  'run/file-service.c',
  'run/fingerprint.c',
  'run/fs/attributes.c',
  'run/fs/clean-pages.c',
  'run/fs/directories.c',
  'run/fs/files.c',
  'run/fs/locks.c',
  'run/fs/names.c',
  'run/fs/node.c',
  'run/fs/server.c',
  'run/fs/view.c',
  'run/gdb-port.c',
  'run/guest.c',
  'run/initramfs.c',
  'run/job.c',
  'run/machine.c',
  'run/modules.c',
  'run/options.c',
  'run/relay.c',
  'run/run.c',
  'run/shares.c',
  'run/terminal.c',
  'run/vm.c',
  'run/warm-cache.c',
  'run/warm-start.c',
  'status.c',
  'table.c',
  link_sources,
  metrics_sources,
  profile_sources,
  dependencies: host_tools_dependencies,
)

vpmu = executable('vpmu',
  'main.c',
  c_args: '-DVPMU_RELEASE="@0@"'.format(meson.project_version()),
  link_with: host_tools,
  dependencies: host_tools_dependencies,
  install: true,
  install_rpath: program_rpath,
)

install_data('../scripts/fetch-guest.sh', install_dir: support_directory, install_mode: 'rwxr-xr-x')
install_data('../scripts/archive.sh', '../scripts/common.sh', install_dir: support_directory)

subdir('agent')
subdir('libvirt')
subdir('metrics')
subdir('vpmud')
subdir('tests')
