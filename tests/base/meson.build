thread_tests += {'base-worker': [files('test-worker.c'), [waiting_dep, logger_dep]]}
unit_tests += {
  'base-file': [files('test-file.c'), [base_dep, folder_dep]],
  'base-undo-stack': [files('test-undo-stack.c'), base_dep],
}
unit_tests += {'base-enum': [files('test-enum.c'), base_dep]}
