model_lib = static_library(
  'sf-model',
  'sf-deck.c',
  'sf-key-text.c',
  'sf-lesson-file.c',
  'sf-lesson-text.c',
  'sf-slide-keys.c',
  'sf-slide.c',
  'sf-worker.c',
  dependencies: games_dep,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: games_dep)
