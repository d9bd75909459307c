harness_resources = gnome.compile_resources(
  'sf-harness-resources',
  'checker.gresource.xml',
  source_dir: 'harness',
  c_name: 'sf_harness',
)

checker_lib = static_library(
  'sf-checker',
  'sf-check-error.c',
  'sf-check-report.c',
  'sf-checker.c',
  'sf-generator.c',
  'sf-interpretation.c',
  'sf-judge.c',
  'sf-mistakes.c',
  'sf-printout.c',
  'sf-process.c',
  'sf-program.c',
  'sf-sandbox.c',
  'sf-shrink.c',
  'sf-source.c',
  'sf-subproblems.c',
  'sf-test-case.c',
  'sf-toolchain.c',
  'sf-tester.c',
  'sf-usage.c',
  'sf-verdict-words.c',
  harness_resources,
  c_args: '-D_GNU_SOURCE',
  c_pch: gio_pch,
  dependencies: games_dep,
)

checker_dep = declare_dependency(link_with: checker_lib, dependencies: games_dep)
