view = declare_dependency(
  link_with: static_library('view',
    'art.c',
    'effects.c',
    'figures.c',
    'item_looks.c',
    'scenery.c',
    'sound_cues.c',
    'soundscape.c',
    'surface_art.c',
    'view.c',
    dependencies: [audio, render, sim]),
  dependencies: [audio, render, sim])
