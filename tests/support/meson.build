logger_dep = dependency('glib-testing-0')

sampling_dep = declare_dependency(
  link_with: static_library('sampling', 'sampling.c', dependencies: games_dep),
  include_directories: '.',
  dependencies: games_dep,
)

folder_dep = declare_dependency(
  link_with: static_library('folder', 'folder.c', dependencies: gio_dep),
  include_directories: '.',
)

waiting_dep = declare_dependency(
  link_with: static_library('waiting', 'waiting.c', dependencies: [sampling_dep, session_dep]),
  include_directories: '.',
  dependencies: [sampling_dep, session_dep],
)

timing_source = files('timing.c')
