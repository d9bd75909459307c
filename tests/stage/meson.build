unit_tests += {'stage': [files('test-stage.c', '../export/exporting.c'), [decks_dep, stage_dep]]}

benchmarks += {'stage': [files('bench-stage.c') + timing_source, [decks_dep, stage_dep]]}
