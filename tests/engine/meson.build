foreach name : ['rules', 'solvers', 'overrides', 'further-games', 'tree']
  unit_tests += {'engine-' + name: [files(f'test-@name@.c'), [sampling_dep]]}
endforeach

transcripts_dep = declare_dependency(
  compile_args: '-DRECORD_PATH="@0@"'.format(meson.current_source_dir() / 'transcripts.tsv'),
)
unit_tests += {'engine-transcripts': [files('test-transcripts.c'), [sampling_dep, transcripts_dep]]}
