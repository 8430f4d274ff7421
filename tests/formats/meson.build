levels = declare_dependency(
  link_with: static_library('levels', 'corridors.c', 'levels.c', 'random_script.c',
    dependencies: [support, formats]),
  include_directories: include_directories('.'),
  dependencies: formats)

foreach name : ['campaign', 'classic', 'comments', 'level_set', 'samples', 'text_map', 'tiled', 'typing']
  unit_tests += [['formats/test_' + name, [levels]]]
endforeach
unit_tests += [['formats/test_round_trip', [levels, game]]]
unit_tests += [['formats/test_tiled_features', [levels]]]
unit_tests += [['formats/test_heights', [levels, game]]]
unit_tests += [['formats/test_episodes', [check, store]]]
unit_tests += [['formats/test_zipped', [formats]]]
unit_tests += [['formats/test_triggers', [levels, game]]]
unit_tests += [['formats/test_ecwolf', [game]]]
unit_tests += [['formats/test_profiles', [levels, store, assets]]]
