cli_args = ['-DCLI_PATH="@0@"'.format(cli_program.full_path())]

foreach name : ['cli', 'limits']
  test(
    name,
    executable(
      f'test-@name@',
      f'test-@name@.c',
      'running.c',
      c_args: cli_args,
      dependencies: reading_dep,
    ),
    depends: cli_program,
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach

benchmark(
  'files',
  executable('bench-files', 'bench-files.c', 'measuring.c', dependencies: gio_dep),
  args: [cli_program, executable('baseline', 'baseline.c')],
  timeout: 900,
  verbose: true,
)

benchmark(
  'problems',
  executable('bench-problems', 'bench-problems.c', 'measuring.c', dependencies: games_dep),
  args: [cli_program, executable('textbook', 'textbook.c')],
  timeout: 900,
  verbose: true,
)
