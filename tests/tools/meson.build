test('tools/layers', find_program('layers.sh'))
test('tools/deps', find_program('deps.sh'))

unit_tests += [['tools/test_drawn_pictures', [assets]]]
