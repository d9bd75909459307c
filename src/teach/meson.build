teach_lib = static_library(
  'sf-teach',
  'sf-grundy-narrator.c',
  'sf-grundy-quiz.c',
  'sf-grundy-table.c',
  'sf-grundy-words.c',
  'sf-language.c',
  'sf-lead-narrator.c',
  'sf-lead-quiz.c',
  'sf-listing.c',
  'sf-memo-table.c',
  'sf-narrator.c',
  'sf-nim-sum.c',
  'sf-question.c',
  'sf-recurrence.c',
  'sf-win-narrator.c',
  'sf-win-quiz.c',
  c_pch: gio_pch,
  dependencies: engine_dep,
)

teach_dep = declare_dependency(link_with: teach_lib, dependencies: engine_dep)
