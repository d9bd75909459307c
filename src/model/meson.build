model_lib = static_library(
  'sf-model',
  'sf-slide.c',
  'sf-worker.c',
  dependencies: games_dep,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: games_dep)
