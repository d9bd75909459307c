# The distribution's own Python is the one that has pyatspi.
system_python = find_program('/usr/bin/python3', 'python3')

# The driver makes warnings fatal in the program alone, as libatspi has its own.
e2e_env = environment(
  {
    'G_DEBUG': '',
    'GSETTINGS_BACKEND': 'memory',
    'GSETTINGS_SCHEMA_DIR': schema_dir,
    'LANGUAGE': '',
    'LC_ALL': 'C.UTF-8',
    'PYTHONPATH': meson.project_source_root() / 'tests' / 'project',
    'SCREEN': '1280x900',
    'STONEFLIP': window_program.full_path(),
  },
)

# Each script test_NAME.py, with its arguments.
e2e_scripts = {
  'accessibility': [],
  'checking': [],
  'editing': [],
  'exporting': [],
  'input': [],
  'launch': [find_program('meson').full_path(), meson.project_build_root(), get_option('prefix')],
  'lost_work': [],
  'modes': [],
  'playing': [],
  'teaching': [],
}

# All that "meson install" needs.
installed = [window_program, cli_program, desktop_file, metainfo_file, mime_file, translations[0]]

foreach name, args : e2e_scripts
  test(
    name,
    headless,
    args: [system_python.full_path(), '-B', files(f'test_@name@.py'), args],
    depends: [compiled_schemas, installed],
    env: e2e_env,
    protocol: 'tap',
    suite: 'e2e',
    timeout: 600,
  )
endforeach
