art_sources += files('banners.c', 'bonds.c', 'bonds_abroad.c', 'court_doors.c', 'crags.c',
  'damage.c', 'doors.c', 'emblems.c', 'exits.c', 'finishes.c', 'fittings.c', 'floors.c',
  'flowing.c', 'glacier.c', 'grounds.c', 'hangings.c', 'hints.c', 'landscape.c', 'lift.c',
  'marks.c', 'masonry.c', 'metal_doors.c', 'openings.c', 'orrery.c', 'ossuary.c', 'palace.c',
  'plank_doors.c', 'relics.c', 'relief.c', 'roofs.c', 'shape.c', 'shelves.c', 'signs.c', 'skies.c',
  'skylines.c', 'stains.c', 'stonework.c', 'textures.c', 'tiled.c', 'timber.c', 'tints.c', 'town.c',
  'uplands.c', 'veils.c', 'verdigris.c', 'walls.c', 'waters.c', 'weathers.c', 'windows.c',
  'works.c')
