art_sources += files('dungeon.c', 'effects.c', 'fire.c', 'forms.c', 'hall.c', 'lights.c',
  'materials.c', 'pickups.c', 'props.c', 'stores.c', 'treasure.c', 'yard.c')
