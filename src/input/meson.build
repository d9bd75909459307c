input_lib = static_library(
  'sf-input',
  'sf-aside.c',
  'sf-carry.c',
  'sf-cases.c',
  'sf-chunks.c',
  'sf-csv-field.c',
  'sf-csv-header.c',
  'sf-csv.c',
  'sf-decode.c',
  'sf-locate.c',
  'sf-number-list.c',
  'sf-numbers.c',
  'sf-plain-numbers.c',
  'sf-reader.c',
  'sf-signs.c',
  'sf-text.c',
  'sf-token.c',
  c_pch: gio_pch,
  dependencies: base_dep,
)

input_dep = declare_dependency(link_with: input_lib, dependencies: base_dep)
