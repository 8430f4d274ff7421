app_sources = files(
  'command_trace.c',
  'main.c',
  'options.c',
)
app_dependencies = [store, ui]
