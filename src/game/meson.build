game = declare_dependency(
  link_with: static_library('game',
    'game.c',
    'tally.c',
    'wander.c',
    dependencies: [sim]),
  dependencies: [sim])
