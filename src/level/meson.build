level = declare_dependency(
  link_with: static_library('level',
    'areas.c',
    'builder.c',
    'defaults.c',
    'direction.c',
    'heights.c',
    'level.c',
    'notes.c',
    'script.c',
    'script_builder.c',
    'surfaces.c',
    dependencies: [content]),
  dependencies: [content])
