art_sources += files('ammunition.c', 'arms.c', 'grenade_launcher.c', 'gunsmith.c', 'hand.c',
  'holds.c', 'rifle.c', 'rocket_launcher.c', 'shotgun.c', 'weapons.c')
