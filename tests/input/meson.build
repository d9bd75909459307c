reading_dep = declare_dependency(
  link_with: static_library(
    'reading',
    'reading.c',
    include_directories: '..',
    dependencies: games_dep,
  ),
  include_directories: '..',
  dependencies: games_dep,
)

unit_tests += {
  'reader-forms': [files('test-forms.c'), [reading_dep]],
  'reader-properties': [files('test-properties.c'), [reading_dep]],
  'reader-streams': [files('test-streams.c'), [reading_dep]],
}

benchmarks += {'reader': [files('bench-reader.c'), [reading_dep]]}
