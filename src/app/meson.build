app_sources = files(
  'bench_renderer.c',
  'bench_simulation.c',
  'command_bench.c',
  'command_odds.c',
  'command_play.c',
  'command_shot.c',
  'command_trace.c',
  'controls.c',
  'main.c',
  'options.c',
  'startup.c',
)
app_dependencies = [platform, store, ui, view]
