levels = declare_dependency(
  link_with: static_library('levels', 'levels.c', dependencies: [support, level]),
  include_directories: include_directories('.'),
  dependencies: level)

foreach name : ['campaign', 'classic', 'comments', 'level_set', 'samples', 'text_map', 'tiled', 'typing']
  unit_tests += [['level/test_' + name, [levels]]]
endforeach
unit_tests += [['level/test_round_trip', [levels, game]]]
unit_tests += [['level/test_tiled_features', [levels]]]
