level = declare_dependency(
  link_with: static_library('level',
    'areas.c',
    'builder.c',
    'defaults.c',
    'level.c',
    'notes.c',
    'surfaces.c',
    'things.c',
    dependencies: [core]),
  dependencies: [core])
