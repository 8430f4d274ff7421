viewing = declare_dependency(
  link_with: static_library('viewing', 'viewing.c', dependencies: [support, game, view]),
  dependencies: [game, levels, view])

unit_tests += [
  ['view/test_aim_ring', [viewing, arena]],
  ['view/test_ballistics', [viewing, arena, counted_allocation]],
  ['view/test_budget', [viewing]],
  ['view/test_classic_sound', [viewing]],
  ['view/test_classic_views', [viewing]],
  ['view/test_defined_looks', [viewing, check]],
  ['view/test_fights', [viewing, arena]],
  ['view/test_heights', [viewing, arena]],
  ['view/test_presence', [viewing, arena]],
  ['view/test_sound', [viewing, arena]],
  ['view/test_surroundings', [viewing, arena]],
  ['view/test_tiled_looks', [viewing]],
  ['view/test_view', [viewing, counted_allocation]],
]
