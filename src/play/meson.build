play = declare_dependency(
  link_with: static_library('play',
    'found_levels.c',
    'game_options.c',
    'map_messages.c',
    'maps.c',
    'play.c',
    'race.c',
    'reload.c',
    'run.c',
    'run_clock.c',
    'saves.c',
    dependencies: [check, store, view]),
  dependencies: [check, store, view])
