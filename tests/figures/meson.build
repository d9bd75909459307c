contrast_dep = declare_dependency(
  link_with: static_library('contrast', 'contrast.c', dependencies: [gio_dep, math_dep]),
  include_directories: '.',
)

foreach name : ['layout', 'inks']
  unit_tests += {
    'figures-' + name: [files(f'test-@name@.c'), [sampling_dep, figures_dep, contrast_dep]],
  }
endforeach
