foreach name : ['notation', 'trace']
  unit_tests += {'game-' + name: [files(f'test-@name@.c'), [sampling_dep]]}
endforeach
