store = declare_dependency(
  link_with: static_library('store',
    'demos.c',
    'inputs.c',
    'trace.c',
    dependencies: [game]),
  dependencies: [game])
