vpmud_include = [include_directories('.', '..'), arbiter_wire_include]

libbpf = dependency('libbpf', version: '>= 1.0', required: get_option('bpf'))
clang = find_program('clang-19', 'clang', native: true, required: get_option('bpf'))
has_bpf = libbpf.found() and clang.found()
# Built in any case, so that it does not rot.
without_bpf = static_library('vpmud-without-bpf', 'bpf-absent.c',
  include_directories: vpmud_include,
  dependencies: libvpmu_dep,
)
observer_sources = []
if has_bpf
  observer_sources = files('bpf-link.c', 'bpf-observer.c', 'bpf-uses.c', '../arch.c', '../install.c')
  # Debian keeps the kernel's asm headers by architecture, which clang does not know for BPF.
  custom_target('observer.bpf.o',
    input: 'bpf-program.c',
    output: 'observer.bpf.o',
    depend_files: ['bpf-kernel.h', 'bpf-shared.h'],
    command: [clang, '--target=bpf', '-O2', '-g', '-Wall', '-c', '-o', '@OUTPUT@', '@INPUT@',
              '-isystem', '/usr/include/@0@-linux-gnu'.format(build_machine.cpu_family()),
              '-isystem', libbpf.get_variable('includedir')],
    install: true,
    install_dir: support_directory,
  )
endif

vpmud_core = static_library('vpmud-core',
  'admission.c',
  'affinity.c',
  'allocator.c',
  'arbiter.c',
  'bound.c',
  'bpf-limits.c',
  'config.c',
  'constraints.c',
  'cpu-set.c',
  'explain.c',
  'files.c',
  'foreign.c',
  'growth.c',
  'host.c',
  'journal.c',
  'ledger.c',
  'loop.c',
  'metrics-file.c',
  'metrics.c',
  'probe.c',
  'process.c',
  'report.c',
  'requests.c',
  'review.c',
  'scout.c',
  'server.c',
  'stakes.c',
  'survey.c',
  'want.c',
  'watchdog.c',
  '../counter-probe.c',
  '../message.c',
  arbiter_wire_sources,
  observer_sources,
  link_whole: has_bpf ? [] : without_bpf,
  include_directories: vpmud_include,
  dependencies: [libvpmu_dep, has_bpf ? libbpf : []],
)
vpmud_core_dep = declare_dependency(
  link_with: vpmud_core,
  include_directories: vpmud_include,
  dependencies: libvpmu_dep,
)

vpmud = executable('vpmud',
  'main.c',
  c_args: '-DVPMU_RELEASE="@0@"'.format(meson.project_version()),
  dependencies: vpmud_core_dep,
  install: true,
  install_rpath: program_rpath,
)

configure_file(
  input: 'vpmud.service.in',
  output: 'vpmud.service',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: 'lib/systemd/system',
)
install_data('vpmud.conf', install_dir: get_option('datadir') / 'doc/vpmu')
