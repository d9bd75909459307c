foreach name : ['moves', 'solvers', 'limits', 'views', 'replay']
  unit_tests += {'flip-' + name: [files('test-' + name + '.c', 'flip-reference.c'), [games_dep]]}
endforeach

benchmarks += {'flip': [files('bench-flip.c', 'flip-reference.c'), [games_dep]]}
