driving_dep = declare_dependency(
  link_with: static_library('driving', 'driving.c', dependencies: [waiting_dep, ui_dep]),
  dependencies: [waiting_dep, ui_dep],
)

# GTK's own accessibility code leaks.
on_desktop = ['env', 'GTK_A11Y=none', 'GSETTINGS_SCHEMA_DIR=' + schema_dir]

window_tests = {
  'window': files('shell/test-window.c'),
  'work-arounds': files('compat/test-work-arounds.c'),
  'text-limits': files('widgets/test-text-limits.c'),
  'random-actions': files('shell/test-random-actions.c', 'shell/random-actions.c'),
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

# Each program NAME/test-NAME.c, with the functions that it stands in for.
wrapping_tests = {
  'canvas': ['gtk_event_controller_get_current_event_state', 'gtk_event_controller_scroll_get_unit'],
  'export': ['sf_choose_file', 'sf_position_equal'],
}

foreach name, wrapped : wrapping_tests
  program = executable(
    f'test-@name@',
    f'@name@/test-@name@.c',
    dependencies: [driving_dep, folder_dep],
    link_args: '-Wl,--wrap=' + ',--wrap='.join(wrapped),
  )
  test(
    name,
    headless,
    args: [on_desktop, program],
    depends: compiled_schemas,
    env: test_env,
    protocol: 'tap',
    suite: 'window',
    timeout: 300,
  )
endforeach

foreach name : ['start', 'window', 'motion', 'lessons']
  source = f'shell/bench-@name@.c'
  program = executable(f'bench-@name@', source, timing_source, dependencies: driving_dep)
  benchmark(
    name,
    headless,
    args: [on_desktop, program],
    depends: compiled_schemas,
    env: name == 'lessons' ? ['SCREEN=1920x1080'] : [],
    timeout: 900,
    verbose: true,
  )
endforeach
