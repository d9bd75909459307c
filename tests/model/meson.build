waiting_dep = declare_dependency(
  link_with: static_library('waiting', 'waiting.c', dependencies: [sampling_dep, model_dep]),
  include_directories: '.',
  dependencies: [sampling_dep, model_dep],
)

# The suite "worker" also runs under ThreadSanitizer.
foreach name : ['worker', 'analysis']
  test(
    name,
    executable(f'test-@name@', f'test-@name@.c', dependencies: [waiting_dep, logger_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'worker',
    timeout: 120,
  )
endforeach

foreach name : ['draft', 'exploring', 'playback', 'match', 'session']
  unit_tests += {'model-' + name: [files(f'test-@name@.c'), [waiting_dep, logger_dep, folder_dep]]}
endforeach

test(
  'model-memento',
  executable('test-memento', 'test-memento.c', dependencies: waiting_dep),
  args: [schema_dir, app_id],
  depends: compiled_schemas,
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
)

timing_source = files('timing.c')
benchmarks += {'models': [files('bench-models.c') + timing_source, [waiting_dep]]}
