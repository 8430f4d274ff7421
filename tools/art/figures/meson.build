art_sources += files(
  'angel.c', 'arsenal.c', 'bombardier.c', 'cannoneer.c', 'dart_thrower.c', 'death_knight.c',
  'dog.c', 'dummy.c', 'dyes.c', 'figure.c',
  'figures.c', 'flame.c', 'general.c', 'guard.c', 'huntress.c', 'juggernaut.c', 'mutant.c', 'officer.c', 'pose.c',
  'pyromancer.c', 'rig.c', 'sentinel.c', 'surgeon.c', 'trooper.c', 'tyrant.c', 'warden.c', 'wardrobe.c',
  'wraith.c',
)
