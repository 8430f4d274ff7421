art_sources += files(
  'ancient_face.c', 'bosses.c', 'debris.c', 'first_mask.c', 'flares.c', 'flying_mask.c', 'founder.c',
  'iron_juggernaut.c', 'iron_tyrant.c', 'mask_host.c', 'mask_idol.c', 'molten_founder.c',
  'pouring_founder.c', 'rail_founder.c', 'stances.c', 'unmasked_tyrant.c',
)
