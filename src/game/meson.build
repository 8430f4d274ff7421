game = declare_dependency(
  link_with: static_library('game',
    'game.c',
    'game_fields.c',
    'level_fields.c',
    'scorecard.c',
    'shelf.c',
    'tally.c',
    'timeline.c',
    'wander.c',
    dependencies: [sim]),
  dependencies: [sim])
