# None of these links SDL, or anything that draws.
arena = declare_dependency(
  link_with: static_library('arena', 'arena.c', dependencies: [support, levels, game]),
  dependencies: [levels, game])

foreach name : ['blasts', 'bullet_time', 'combat', 'footing', 'gunfire', 'line_of_sight', 'mends',
                'odd_maps', 'projectiles', 'properties', 'ray', 'tally', 'targeting']
  unit_tests += [['sim/test_' + name, [arena, maths]]]
endforeach
unit_tests += [['sim/test_heights', [arena]]]
unit_tests += [['sim/test_roles', [arena]]]
unit_tests += [['sim/test_triggers', [arena]]]
unit_tests += [['sim/test_traces', [arena, store, zlib]]]

executable('bench_rewind', 'bench_rewind.c', dependencies: [game])
executable('bench_triggers', 'bench_triggers.c', dependencies: [game])
