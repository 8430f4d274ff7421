ui = declare_dependency(
  link_with: static_library('ui',
    'card.c',
    'font.c',
    'hud.c',
    'odds_graph.c',
    'paint.c',
    'paragraph.c',
    dependencies: [assets, game, maths]),
  dependencies: [assets, game, maths])
