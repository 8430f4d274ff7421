assets = declare_dependency(
  link_with: static_library('assets',
    'assets.c',
    'classic_pack.c',
    'cutout.c',
    'image.c',
    'vswap.c',
    dependencies: [level, stb]),
  dependencies: [level, stb])
