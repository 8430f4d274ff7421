assets = declare_dependency(
  link_with: static_library('assets',
    'assets.c',
    'audio_archive.c',
    'classic_audio.c',
    'classic_pack.c',
    'classic_sounds.c',
    'collage.c',
    'cutout.c',
    'image.c',
    'sound_file.c',
    'vswap.c',
    dependencies: [level, stb]),
  dependencies: [level, stb])
