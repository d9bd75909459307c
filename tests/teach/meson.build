transcripts_dep = declare_dependency(
  compile_args: '-DRECORD_PATH="@0@"'.format(meson.current_source_dir() / 'transcripts.tsv'),
)
unit_tests += {'teach-transcripts': [files('test-transcripts.c'), [sampling_dep, transcripts_dep]]}
