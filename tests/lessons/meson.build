decks_dep = declare_dependency(
  link_with: static_library('decks', 'decks.c', dependencies: lessons_dep),
  include_directories: '..',
  dependencies: [folder_dep, lessons_dep],
)

unit_tests += {
  'lesson-text': [files('test-text.c'), [decks_dep]],
  'lesson-file': [files('test-file.c'), [decks_dep]],
  'lesson-editing': [files('test-editing.c'), [decks_dep, logger_dep, waiting_dep]],
  'lesson-presenting': [files('test-presenting.c'), [decks_dep, stage_dep, waiting_dep]],
  'lesson-recovery': [files('test-recovery.c'), [decks_dep, waiting_dep]],
  'lesson-builtin': [files('test-builtin.c'), [decks_dep]],
}

thread_tests += {'lesson-sync': [files('test-sync.c'), [decks_dep, waiting_dep]]}
