session_lib = static_library(
  'sf-session',
  'sf-analysis.c',
  'sf-catalog.c',
  'sf-comparison.c',
  'sf-edit.c',
  'sf-editor.c',
  'sf-hints.c',
  'sf-match.c',
  'sf-model.c',
  'sf-playback.c',
  'sf-property.c',
  'sf-quiz.c',
  'sf-review.c',
  'sf-selection.c',
  'sf-session-settings.c',
  'sf-session.c',
  'sf-slide.c',
  'sf-solve-request.c',
  'sf-tree-model.c',
  dependencies: games_dep,
)

session_dep = declare_dependency(link_with: session_lib, dependencies: games_dep)
