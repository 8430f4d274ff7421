play_sources = files(
  'map_messages.c',
  'play.c',
  'reload.c',
  'run_clock.c',
  'runs.c',
  'saves.c',
)
