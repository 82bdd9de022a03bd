check = dependency('check', required: get_option('tests'))
if not check.found()
  subdir_done()
endif

rig = static_library('rig',
  'fake-host.c',
  'kvm-rig.c',
  'likely-writes.c',
  'main.c',
  'rig-run.c',
  'rig.c',
  dependencies: [check, libvpmu_dep],
)
rig_dep = declare_dependency(
  link_with: rig,
  include_directories: '.',
  dependencies: [check, libvpmu_dep],
)

# Each suite, with what else it links.
unit_suites = {
  'amd': [],
  'arm': [],
  'batches': [],
  'branch-records': [],
  'caches': [],
  'decoders': [],
  'exactness': [],
  'families': [],
  'geometry': [],
  'ibs': [],
  'intel': [],
  'meter': [],
  'observers': [],
  'operands': [],
  'pebs': [],
  'perf-source': [],
  'profiles': [],
  'random-writes': [],
  'settings': [],
  'spe': [],
  'state': [],
  'system': [],
  'timing': [],
}
# libpfm4 has only its own architecture's tables.
if host_machine.cpu_family() == 'x86_64'
  unit_suites += {'libpfm': [meson.get_compiler('c').find_library('pfm')]}
endif

# Each fake KVM decodes requests by its architecture's own kernel headers.
fake_kvms = {}
arm_headers = '/usr/aarch64-linux-gnu/include'
if host_machine.cpu_family() == 'x86_64'
  fake_kvms += {'x86': []}
endif
if host_machine.cpu_family() == 'aarch64'
  fake_kvms += {'arm': []}
elif import('fs').exists(arm_headers / 'asm/kvm.h')
  fake_kvms += {'arm': ['-isystem', arm_headers]}
else
  warning('The kvm-arm suite needs the arm64 kernel headers in ' + arm_headers)
endif
foreach arch, flags : fake_kvms
  fake = static_library('fake-kvm-' + arch, 'fake-kvm-' + arch + '.c', c_args: flags)
  linked = [declare_dependency(link_with: fake, sources: arch == 'x86' ? 'kvm-rig-x86.c' : [])]
  unit_suites += {'kvm-' + arch: linked}
  if arch == 'x86'
    unit_suites += {'kvm-counters': linked}
  endif
endforeach

foreach suite, libraries : unit_suites
  test(suite,
    executable('test-' + suite, 'test-' + suite + '.c',
      dependencies: [rig_dep, libraries],
    ),
    env: {'G_TEST_SRCDIR': meson.project_source_root() / 'tests'},
    timeout: 300,
  )
endforeach
