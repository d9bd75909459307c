unit_tests += {'heaps': [files('test-heaps.c', 'heaps-reference.c'), [sampling_dep]]}

benchmarks += {'heaps': [files('bench-heaps.c', 'heaps-reference.c') + timing_source, [sampling_dep]]}
