cli_program = executable(
  'stoneflip-cli',
  'main.c',
  'sf-command-solve.c',
  'sf-commands.c',
  'sf-console.c',
  'sf-invocation-work.c',
  'sf-invocation.c',
  'sf-progress.c',
  dependencies: [games_dep, json_dep, dependency('gio-unix-2.0')],
  install: true,
)
