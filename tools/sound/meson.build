executable('ironkeep-sound',
  'dsp.c', 'effect.c', 'effects_arsenal.c', 'effects_bosses.c', 'effects_rewards.c',
  'effects_soldiers.c', 'effects_weapons.c', 'effects_world.c', 'effects_wraiths.c',
  'effects_giants.c', 'effects_places.c', 'effects_roles.c',
  'harmony.c', 'instruments.c', 'lines.c', 'main.c', 'master.c',
  'notation.c', 'song.c', 'song_depths.c', 'song_forge.c', 'song_march.c', 'song_title.c',
  'song_tyrant.c', 'synth.c', 'voice.c',
  dependencies: [core, maths])
