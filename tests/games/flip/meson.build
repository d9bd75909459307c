foreach name : ['moves', 'solvers', 'limits', 'views', 'replay']
  unit_tests += {'flip-' + name: [files('test-' + name + '.c', 'flip-reference.c'), [sampling_dep]]}
endforeach

thread_tests += {'flip-threads': [files('test-threads.c', 'flip-reference.c'), [sampling_dep]]}

benchmarks += {'flip': [files('bench-flip.c', 'flip-reference.c'), [sampling_dep]]}
