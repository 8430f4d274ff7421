viewing = declare_dependency(
  link_with: static_library('viewing', 'viewing.c', dependencies: [support, game, view]),
  dependencies: [game, levels, view])

counted_allocation = declare_dependency(
  link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc')

unit_tests += [
  ['view/test_classic_views', [viewing]],
  ['view/test_sound', [viewing]],
  ['view/test_view', [viewing, counted_allocation]],
]
