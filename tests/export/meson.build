unit_tests += {
  'figures-export': [files('test-figures.c', 'exporting.c'), [export_dep]],
  'worksheets': [files('test-worksheets.c', 'exporting.c'), [export_dep]],
  'random': [files('test-random.c', 'exporting.c'), [export_dep]],
}

test(
  'export-commands',
  executable(
    'test-export-commands',
    'test-commands.c',
    '../cli/running.c',
    c_args: cli_args,
    dependencies: reading_dep,
  ),
  depends: cli_program,
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 300,
)
