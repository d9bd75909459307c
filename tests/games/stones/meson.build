foreach name : ['moves', 'solvers', 'tables', 'replay', 'variants']
  unit_tests += {
    'stones-' + name: [files('test-' + name + '.c', 'stones-reference.c'), [sampling_dep]],
  }
endforeach

benchmarks += {'stones': [files('bench-stones.c', 'stones-reference.c'), [sampling_dep]]}
