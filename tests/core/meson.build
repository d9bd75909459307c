sampling_dep = declare_dependency(
  link_with: static_library('sampling', 'sampling.c', dependencies: games_dep),
  include_directories: '.',
  dependencies: games_dep,
)

folder_dep = declare_dependency(
  link_with: static_library('folder', 'folder.c', dependencies: gio_dep),
  include_directories: '.',
)

foreach name : ['tree', 'notation', 'trace']
  unit_tests += {'core-' + name: [files(f'test-@name@.c'), [sampling_dep]]}
endforeach
