subdir('stones')
subdir('flip')
subdir('heaps')

code_resources = gnome.compile_resources('sf-code-resources', 'code.gresource.xml', c_name: 'sf_code')

games_lib = static_library(
  'sf-games',
  'sf-code.c',
  'sf-games.c',
  'sf-judge-input.c',
  'sf-named-problems.c',
  'sf-options.c',
  code_resources,
  stones_sources,
  flip_sources,
  heaps_sources,
  c_pch: gio_pch,
  dependencies: scene_dep,
)

games_dep = declare_dependency(link_with: games_lib, dependencies: scene_dep)
