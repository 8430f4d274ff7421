plan = declare_dependency(
  link_with: static_library('plan',
    'glyphs.c',
    'overview.c',
    'overview_panel.c',
    'tile_sheet.c',
    'trigger_glyphs.c',
    dependencies: [check, ui]),
  dependencies: [check, ui])
