test_env = environment(
  {
    'G_DEBUG': 'gc-friendly,fatal-warnings',
    'G_SLICE': 'always-malloc',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    # GIO leaks each of the system's modules that it finds and does not load.
    'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
    'GIO_USE_VFS': 'local',
    'GSETTINGS_BACKEND': 'memory',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
  },
)

# Each folder adds its programs as name: [sources, dependencies].
unit_tests = {}
thread_tests = {}
benchmarks = {}

subdir('support')
subdir('base')
subdir('input')
subdir('game')
subdir('engine')
subdir('teach')
subdir('games/stones')
subdir('games/flip')
subdir('games/heaps')
subdir('checker')
subdir('cli')
subdir('export')
subdir('lessons')
subdir('stage')
subdir('documents')
subdir('scene')
subdir('session')
subdir('ui')
subdir('fuzz')
subdir('project')
subdir('e2e')

foreach name, parts : unit_tests
  program = executable('test-' + name, parts[0], dependencies: parts[1])
  test(name, program, env: test_env, protocol: 'tap', suite: 'unit', timeout: 300)
endforeach

# Every build compiles it, so that clang-tidy knows its flags.
visible_locks_lib = static_library('visible-locks', 'support/visible-locks.c', dependencies: gio_dep)
visible_locks = []
if get_option('b_sanitize').contains('thread')
  wrapped = ['mutex_lock', 'mutex_trylock', 'mutex_unlock', 'once_init_enter', 'once_init_leave']
  visible_locks = declare_dependency(
    link_whole: visible_locks_lib,
    link_args: '-Wl,--wrap=g_' + ',--wrap=g_'.join(wrapped),
  )
endif

# The suite "worker" also runs under ThreadSanitizer.
foreach name, parts : thread_tests
  program = executable('test-' + name, parts[0], dependencies: [parts[1], visible_locks])
  test(name, program, env: test_env, protocol: 'tap', suite: 'worker', timeout: 120)
endforeach

foreach name, parts : benchmarks
  program = executable('bench-' + name, parts[0], dependencies: parts[1])
  benchmark(name, program, timeout: 900, verbose: true)
endforeach
