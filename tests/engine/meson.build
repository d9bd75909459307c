foreach name : ['rules', 'solvers', 'overrides', 'further-games', 'tree']
  unit_tests += {'engine-' + name: [files(f'test-@name@.c'), [sampling_dep]]}
endforeach
