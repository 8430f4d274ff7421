art_sources += files('armoury.c', 'billows.c', 'dungeon.c', 'effects.c', 'fire.c', 'forms.c', 'hall.c', 'lights.c',
  'materials.c', 'ordnance.c', 'pickups.c', 'props.c', 'relics.c', 'stores.c', 'treasure.c', 'yard.c')
