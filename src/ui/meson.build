ui = declare_dependency(
  link_with: static_library('ui',
    'font.c',
    'hud.c',
    'menu.c',
    'menu_paint.c',
    'odds_graph.c',
    'paint.c',
    'paragraph.c',
    'splits.c',
    'transport.c',
    dependencies: [assets, maths, store]),
  dependencies: [assets, maths, store])
