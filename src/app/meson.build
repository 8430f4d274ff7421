app_sources = files(
  'bench_renderer.c',
  'bench_simulation.c',
  'command_bench.c',
  'command_check.c',
  'command_convert.c',
  'command_odds.c',
  'command_overview.c',
  'command_play.c',
  'command_shot.c',
  'command_trace.c',
  'controls.c',
  'main.c',
  'map_messages.c',
  'options.c',
  'reload.c',
  'startup.c',
)
app_dependencies = [plan, platform, store, ui, view]
