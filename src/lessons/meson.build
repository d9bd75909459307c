lessons_lib = static_library(
  'sf-lessons',
  'sf-autosave.c',
  'sf-builtin-lessons.c',
  'sf-deck.c',
  'sf-lesson-file.c',
  'sf-lesson-link.c',
  'sf-lesson-sync.c',
  'sf-lesson-text.c',
  'sf-lesson.c',
  'sf-recovery-file.c',
  'sf-slide-item.c',
  'sf-slide-keys.c',
  lesson_resources,
  c_pch: gio_pch,
  dependencies: session_dep,
)

lessons_dep = declare_dependency(link_with: lessons_lib, dependencies: session_dep)
