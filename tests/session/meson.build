thread_tests += {'session-analysis': [files('test-analysis.c'), [waiting_dep, logger_dep]]}

foreach name : ['editor', 'exploring', 'playback', 'match', 'nim-sum', 'session']
  unit_tests += {'session-' + name: [files(f'test-@name@.c'), [waiting_dep, logger_dep, folder_dep]]}
endforeach

test(
  'session-settings',
  executable('test-settings', 'test-settings.c', dependencies: waiting_dep),
  args: [schema_dir, app_id],
  depends: compiled_schemas,
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
)

benchmarks += {'models': [files('bench-models.c') + timing_source, [waiting_dep]]}
