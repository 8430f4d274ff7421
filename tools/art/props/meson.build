art_sources += files('arenas.c', 'armoury.c', 'billows.c', 'dungeon.c', 'effects.c', 'fire.c', 'forms.c', 'hall.c', 'lights.c',
  'materials.c', 'missiles.c', 'ordnance.c', 'pickups.c', 'props.c', 'relics.c', 'stores.c', 'treasure.c', 'yard.c')
