shell_sources = files(
  'app.c',
  'audio_player.c',
  'controls.c',
  'loop.c',
  'menu_input.c',
  'pacer.c',
  'screen.c',
  'screenshots.c',
  'view_cache.c',
)
