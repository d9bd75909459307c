unit_tests += {'checker': [files('test-checker.c'), checker_dep]}
unit_tests += {'table-check': [files('test-table-check.c'), [checker_dep, sampling_dep]]}

# Each is a script test_NAME.py with its arguments, and a suite. Tests in "languages" are skipped
# where a compiler is missing.
checker_scripts = {
  'check-command': ['command', [], 'checker'],
  'check-sandbox': ['sandbox', [], 'checker'],
  'check-programs': ['programs', ['python', 'c', 'cpp'], 'checker'],
  'check-languages': ['programs', ['java', 'javascript', 'csharp'], 'languages'],
}

checker_env = test_env
checker_env.set('PYTHONPATH', meson.current_source_dir() / '..' / 'project')

foreach name, parts : checker_scripts
  test(
    name,
    find_program('python3'),
    args: ['-B', files('test_@0@.py'.format(parts[0])), cli_program, parts[1]],
    env: checker_env,
    protocol: 'tap',
    suite: parts[2],
    timeout: 400,
  )
endforeach

benchmark(
  'checker',
  find_program('python3'),
  args: ['-B', files('bench_checker.py'), cli_program],
  timeout: 900,
  verbose: true,
)
