cli_program = executable(
  'stoneflip-cli',
  'main.c',
  'sf-command-export.c',
  'sf-command-random.c',
  'sf-command-solve.c',
  'sf-command-worksheet.c',
  'sf-console.c',
  'sf-flags.c',
  'sf-invocation.c',
  dependencies: [export_dep, json_dep, dependency('gio-unix-2.0')],
  install: true,
)
