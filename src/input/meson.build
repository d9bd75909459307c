input_lib = static_library(
  'sf-input',
  'sf-chunks.c',
  'sf-frame.c',
  'sf-reader.c',
  'sf-text.c',
  dependencies: base_dep,
)

input_dep = declare_dependency(link_with: input_lib, dependencies: base_dep)
