level = declare_dependency(
  link_with: static_library('level',
    'classic_archive.c',
    'classic_codes.c',
    'classic_files.c',
    'classic_level.c',
    'level.c',
    'level_set.c',
    'things.c',
    dependencies: core),
  dependencies: core)
