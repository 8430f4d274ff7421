scenes = declare_dependency(
  link_with: static_library('scenes', 'scenes.c', dependencies: [support, render]),
  dependencies: render)

unit_tests += [['render/test_geometry', [scenes]], ['render/test_kernels', [scenes, platform]]]
