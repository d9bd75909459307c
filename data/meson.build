datadir = get_option('datadir')
data_source_dir = meson.current_source_dir()
po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

# The compiled copy serves the tests and "meson devenv".
schema_file = files(app_id + '.gschema.xml')
schema_dir = meson.current_build_dir()
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)
install_data(schema_file, install_dir: datadir / 'glib-2.0' / 'schemas')

install_subdir('icons', install_dir: datadir)

lesson_resources = gnome.compile_resources(
  'sf-lesson-resources',
  'lessons/lessons.gresource.xml',
  source_dir: 'lessons',
  c_name: 'sf_lesson',
)
install_subdir('lessons', exclude_files: 'lessons.gresource.xml', install_dir: datadir / 'stoneflip')

install_man('man/stoneflip.1', 'man/stoneflip-cli.1')

completion_dir = datadir / 'bash-completion' / 'completions'
install_data('completion.bash', rename: 'stoneflip', install_dir: completion_dir)
install_symlink('stoneflip-cli', pointing_to: 'stoneflip', install_dir: completion_dir)
