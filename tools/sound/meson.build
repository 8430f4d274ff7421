executable('ironkeep-sound',
  'dsp.c', 'effect.c', 'effects_bosses.c', 'effects_rewards.c', 'effects_soldiers.c',
  'effects_weapons.c', 'effects_world.c', 'instruments.c', 'main.c', 'master.c', 'notation.c',
  'synth.c', 'voice.c',
  dependencies: [core, maths])
