python = find_program('python3')
appstreamcli = find_program('appstreamcli')

# AppStream 1.0 insists on a homepage, and older versions reject this way of excusing it.
appstream_args = ['validate', '--no-net', '--explain']
if appstreamcli.version().version_compare('>= 1.0')
  appstream_args += '--override=url-homepage-missing=info'
endif

validators = {
  'desktop-entry': [find_program('desktop-file-validate'), desktop_file],
  'metainfo': [appstreamcli, [appstream_args, metainfo_file]],
  'schema': [find_program('glib-compile-schemas'), ['--strict', '--dry-run', data_source_dir]],
  'potfiles': [find_program('../../build-aux/update-potfiles'), '--check'],
}

foreach name, parts : validators
  test(name, parts[0], args: parts[1], suite: 'project')
endforeach

# Each script test_NAME.py, with its arguments.
project_scripts = {
  'data': [meson.project_version(), desktop_file, metainfo_file, mime_file],
  'headless': [],
  'help': [cli_program, window_program],
  'layers': [],
  'modules': [],
  'translations': xgettext_args,
}

foreach name, args : project_scripts
  test(
    name,
    python,
    args: ['-B', files(f'test_@name@.py'), args],
    env: test_env,
    protocol: 'tap',
    suite: 'project',
    timeout: 120,
  )
endforeach
