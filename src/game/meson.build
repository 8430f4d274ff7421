game = declare_dependency(
  link_with: static_library('game',
    'game.c',
    'game_fields.c',
    'keyframes.c',
    'level_fields.c',
    'scorecard.c',
    'shelf.c',
    'snapshot.c',
    'tally.c',
    'timeline.c',
    'wander.c',
    dependencies: [sim]),
  dependencies: [sim])
