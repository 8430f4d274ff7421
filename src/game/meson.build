game = declare_dependency(
  link_with: static_library('game',
    'game.c',
    'game_fields.c',
    'level_fields.c',
    'shelf.c',
    'tally.c',
    'wander.c',
    dependencies: [sim]),
  dependencies: [sim])
