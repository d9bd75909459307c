# Each target NAME has a file fuzz-NAME.c, a folder corpus/NAME, and these dependencies.
fuzz_targets = {
  'lesson': [decks_dep],
  'position': [reading_dep],
  'rules': [games_dep],
  'table': [checker_dep],
}

foreach name, deps : fuzz_targets
  source = files(f'fuzz-@name@.c')

  test(
    f'replay-@name@',
    executable(f'replay-@name@', 'replay.c', source, dependencies: deps),
    args: meson.current_source_dir() / 'corpus' / name,
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )

  if get_option('fuzz')
    executable(f'fuzz-@name@', source, dependencies: deps, link_args: '-fsanitize=fuzzer')
  endif
endforeach
