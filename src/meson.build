config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# Most of a file's compile time is otherwise spent on GLib's and GTK's headers.
gio_pch = '../../build-aux/pch/gio-pch.h'
adwaita_pch = '../../build-aux/pch/adwaita-pch.h'

subdir('base')
subdir('input')
subdir('game')
subdir('engine')
subdir('teach')
subdir('scene')
subdir('games')
subdir('checker')
subdir('render')
subdir('session')
subdir('lessons')
subdir('export')
subdir('stage')
subdir('documents')
subdir('cli')
subdir('ui')
