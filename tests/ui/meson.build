driving_dep = declare_dependency(
  link_with: static_library('driving', 'driving.c', dependencies: [waiting_dep, ui_dep]),
  dependencies: [waiting_dep, ui_dep],
)

# GTK's own accessibility code leaks.
on_desktop = ['env', 'GTK_A11Y=none', 'GSETTINGS_SCHEMA_DIR=' + schema_dir]

window_tests = {
  'window': files('test-window.c'),
  'text-limits': files('test-text-limits.c'),
  'random-actions': files('test-random.c', 'random-actions.c'),
}

foreach name, sources : window_tests
  test(
    name,
    headless,
    args: [on_desktop, executable(f'test-@name@', sources, dependencies: [driving_dep, contrast_dep])],
    depends: compiled_schemas,
    env: test_env,
    protocol: 'tap',
    suite: 'window',
    timeout: 300,
  )
endforeach

foreach name : ['start', 'window']
  program = executable(f'bench-@name@', f'bench-@name@.c', timing_source, dependencies: driving_dep)
  benchmark(
    name,
    headless,
    args: [on_desktop, program],
    depends: compiled_schemas,
    timeout: 900,
    verbose: true,
  )
endforeach
