art_sources += files(
  'arsenal.c', 'bombardier.c', 'dart_thrower.c', 'dog.c', 'dummy.c', 'dyes.c', 'figure.c',
  'figures.c', 'flame.c', 'general.c', 'guard.c', 'huntress.c', 'juggernaut.c', 'mutant.c', 'officer.c', 'pose.c',
  'pyromancer.c', 'rig.c', 'surgeon.c', 'trooper.c', 'tyrant.c', 'warden.c', 'wardrobe.c',
  'wraith.c',
)
