art_sources += files(
  'arenas.c', 'armoury.c', 'billows.c', 'captives.c', 'dungeon.c', 'effects.c', 'fire.c',
  'forms.c', 'glacier.c', 'hall.c', 'harpoon.c', 'lights.c', 'materials.c', 'missiles.c',
  'ordnance.c', 'orrery.c', 'pickups.c', 'props.c', 'relics.c', 'smithy.c', 'stores.c', 'timber.c',
  'tombs.c', 'town.c', 'treasure.c', 'trees.c', 'works.c', 'yard.c',
)
