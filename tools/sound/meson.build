sound_sources = files('dsp.c', 'effect.c', 'effects_arsenal.c', 'effects_bosses.c',
  'effects_giants.c', 'effects_places.c', 'effects_rewards.c', 'effects_roles.c',
  'effects_soldiers.c', 'effects_subjects.c', 'effects_weapons.c', 'effects_world.c',
  'effects_wraiths.c', 'harmony.c', 'instruments.c', 'instruments_court.c', 'instruments_works.c',
  'lines.c', 'main.c', 'master.c', 'notation.c', 'song.c', 'synth.c', 'voice.c')

subdir('scores')

executable('ironkeep-sound', sound_sources, dependencies: [core, maths])
