thread_tests += {'base-worker': [files('test-worker.c'), [waiting_dep, logger_dep]]}
