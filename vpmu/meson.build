# The daemon is built from this as well.
arbiter_wire_sources = files('arbiter-wire.c')
arbiter_wire_include = include_directories('.')

core_sources = files(
  'arbiter-client.c',
  'arbiter-link.c',
  'arbiter-wire.c',
  'bank.c',
  'block.c',
  'cache.c',
  'cpu-list.c',
  'event.c',
  'family.c',
  'filter.c',
  'geometry.c',
  'host-event.c',
  'host-names.c',
  'insn.c',
  'kvm-counters.c',
  'kvm-host-pmu.c',
  'kvm-scratch.c',
  'kvm.c',
  'lanes.c',
  'meter.c',
  'model.c',
  'observe-socket.c',
  'observer.c',
  'operation.c',
  'perf-source.c',
  'pmu.c',
  'predictor.c',
  'profile.c',
  'register.c',
  'rules.c',
  'settings.c',
  'state-settings.c',
  'state.c',
  'system.c',
  'timing.c',
  'trace-accesses.c',
  'trace.c',
  'uncounted.c',
)

public_include = include_directories('include')
symbol_map = meson.current_source_dir() / 'libvpmu.map'

libvpmu = shared_library('vpmu', core_sources, front_end_sources,
  include_directories: public_include,
  dependencies: glib,
  c_args: '-fno-semantic-interposition',
  link_args: '-Wl,--version-script=' + symbol_map,
  link_depends: symbol_map,
  version: meson.project_version(),
  install: true,
)
libvpmu_dep = declare_dependency(
  link_with: libvpmu,
  include_directories: public_include,
  dependencies: glib,
)

install_headers('include/vpmu.h', 'include/vpmu-kvm.h', 'include/vpmu-arbiter.h', 'include/vpmu-system.h')
install_headers('include/vpmu-observe.h')
import('pkgconfig').generate(libvpmu,
  description: 'Virtual performance monitoring unit for VMMs',
  requires: glib,
)
