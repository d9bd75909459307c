sampling_dep = declare_dependency(
  link_with: static_library('sampling', 'sampling.c', dependencies: games_dep),
  include_directories: '.',
  dependencies: games_dep,
)
