unit_tests += {
  'documents': [files('test-documents.c', '../export/exporting.c'), [decks_dep, documents_dep]],
  'web-data': [files('test-web-data.c', '../export/exporting.c'), [decks_dep, documents_dep]],
}

benchmarks += {'web': [files('bench-web.c') + timing_source, [documents_dep]]}

test(
  'web-page',
  find_program('/usr/bin/python3', 'python3'),
  args: ['-B', files('test_web_page.py'), cli_program],
  env: {'LANGUAGE': '', 'LC_ALL': 'C.UTF-8', 'PYTHONPATH': meson.project_source_root() / 'tests' / 'project'},
  protocol: 'tap',
  suite: 'browser',
  timeout: 300,
)
