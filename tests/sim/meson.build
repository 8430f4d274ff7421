# None of these links SDL, or anything that draws.
arena = declare_dependency(
  link_with: static_library('arena', 'arena.c', dependencies: [support, levels, game]),
  dependencies: [levels, game])

foreach name : ['combat', 'mends', 'odd_maps', 'properties']
  unit_tests += [['sim/test_' + name, [arena]]]
endforeach
unit_tests += [['sim/test_traces', [arena, store, zlib]]]
