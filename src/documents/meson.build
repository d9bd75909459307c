web_resources = gnome.compile_resources(
  'sf-web-resources',
  'web/web.gresource.xml',
  source_dir: 'web',
  c_name: 'sf_web',
)

documents_lib = static_library(
  'sf-documents',
  'sf-document.c',
  'sf-handout.c',
  'sf-replay-pages.c',
  'sf-replay.c',
  'web/sf-fragments.c',
  'web/sf-frame.c',
  'web/sf-frames.c',
  'web/sf-match-graph.c',
  'web/sf-web-page.c',
  web_resources,
  c_pch: gio_pch,
  dependencies: [stage_dep, json_dep],
)

documents_dep = declare_dependency(link_with: documents_lib, dependencies: [stage_dep, json_dep])
