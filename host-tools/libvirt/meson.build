install_data('vpmu.rng', install_dir: get_option('datadir') / 'vpmu')

libxml2 = dependency('libxml-2.0', required: get_option('libvirt'), include_type: 'system')
libvirt = dependency('libvirt', required: get_option('libvirt'))
libvirt_qemu = dependency('libvirt-qemu', required: get_option('libvirt'))
if not (libxml2.found() and libvirt.found() and libvirt_qemu.found())
  subdir_done()
endif

domain_core = static_library('domain-core',
  'arguments.c',
  'cpu-arguments.c',
  'domain.c',
  'lease.c',
  'needs.c',
  'settings-check.c',
  'settings.c',
  'xml.c',
  dependencies: [libvpmu_dep, libxml2],
)
domain_core_dep = declare_dependency(
  link_with: domain_core,
  include_directories: '.',
  dependencies: [libvpmu_dep, libxml2],
)

executable('libvirt-hook',
  'hook.c',
  link_with: [domain_core, host_tools],
  dependencies: [libvpmu_dep, libxml2],
  install: true,
  install_dir: support_directory,
  install_rpath: support_rpath,
)

executable('vpmu-domain',
  'arrival.c',
  'check.c',
  'disks.c',
  'emulator.c',
  'image.c',
  'live-filter.c',
  'main.c',
  'move.c',
  'set.c',
  'show.c',
  'source.c',
  'trial.c',
  'trust.c',
  link_with: [domain_core, host_tools],
  dependencies: [host_tools_dependencies, libxml2, libvirt, libvirt_qemu],
  install: true,
  install_dir: support_directory,
  install_rpath: support_rpath,
)
