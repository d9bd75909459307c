waiting_dep = declare_dependency(
  link_with: static_library('waiting', 'waiting.c', dependencies: [sampling_dep, model_dep]),
  include_directories: '.',
  dependencies: [sampling_dep, model_dep],
)

foreach name : ['worker', 'analysis']
  thread_tests += {name: [files(f'test-@name@.c'), [waiting_dep, logger_dep]]}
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
