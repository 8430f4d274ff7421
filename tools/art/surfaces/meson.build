art_sources += files('bonds.c', 'damage.c', 'doors.c', 'emblems.c', 'finishes.c', 'fittings.c', 'floors.c', 'flowing.c',
  'hangings.c', 'landscape.c', 'lift.c', 'marks.c', 'masonry.c', 'openings.c', 'relief.c',
  'shape.c', 'signs.c', 'skies.c', 'stains.c', 'textures.c', 'tiled.c', 'tints.c', 'walls.c',
  'windows.c', 'works.c')
