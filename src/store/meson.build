store = declare_dependency(
  link_with: static_library('store',
    'chunks.c',
    'demos.c',
    'inputs.c',
    'known_maps.c',
    'save.c',
    'shelf_chunks.c',
    'trace.c',
    dependencies: [game, zlib]),
  dependencies: [game, zlib])
