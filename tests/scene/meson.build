contrast_dep = declare_dependency(
  link_with: static_library('contrast', 'contrast.c', dependencies: [gio_dep, math_dep]),
  include_directories: '.',
)

foreach name : ['layout', 'inks', 'scene']
  unit_tests += {
    'scene-' + name: [files(f'test-@name@.c'), [sampling_dep, scene_dep, contrast_dep]],
  }
endforeach
