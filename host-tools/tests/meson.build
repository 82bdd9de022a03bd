check = dependency('check', required: get_option('tests'))

if check.found()
  test('host-tools', executable('test-host-tools',
    'main.c',
    '../../tests/unit/fake-host.c',
    'test-doctor.c',
    'test-estimate.c',
    'test-file-server.c',
    'test-link.c',
    'test-measured-events.c',
    'test-options.c',
    'test-text.c',
    'test-warm-cache.c',
    link_with: host_tools,
    dependencies: [check, host_tools_dependencies],
  ))
  test('arbiter', executable('test-arbiter',
    '../../tests/unit/fake-host.c',
    'arbiter/main.c',
    'arbiter/model.c',
    'arbiter/test-client.c',
    'arbiter/test-limits.c',
    'arbiter/test-policy.c',
    'arbiter/test-properties.c',
    dependencies: [check, vpmud_core_dep],
  ), env: {'VPMUD': vpmud.full_path()}, depends: vpmud, timeout: 120)
endif
