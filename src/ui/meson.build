ui = declare_dependency(
  link_with: static_library('ui',
    'font.c',
    'paint.c',
    dependencies: [assets, sim, maths]),
  dependencies: [assets, sim, maths])
