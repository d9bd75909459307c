foreach name : ['rules', 'solvers', 'overrides', 'tree']
  unit_tests += {'engine-' + name: [files(f'test-@name@.c'), [sampling_dep]]}
endforeach
