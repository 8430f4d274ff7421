art_sources += files(
  'angel.c', 'arsenal.c', 'beast.c', 'bellman.c', 'bombardier.c', 'cannoneer.c', 'courtier.c',
  'dart_thrower.c', 'death_knight.c', 'diver.c', 'dog.c', 'dummy.c', 'dyes.c', 'effigy.c',
  'falls.c', 'figure.c', 'figures.c', 'flame.c', 'furnaceman.c', 'gear.c', 'general.c', 'guard.c',
  'heads.c', 'huntress.c', 'juggernaut.c', 'keg_bearer.c', 'lobber.c', 'mutant.c', 'officer.c',
  'pose.c', 'pyromancer.c', 'ram.c', 'remains.c', 'rig.c', 'riveter.c', 'sentinel.c',
  'sharpshooter.c', 'shieldman.c', 'surgeon.c', 'thrall.c', 'trooper.c', 'tyrant.c', 'warden.c',
  'wardrobe.c', 'wraith.c',
)
