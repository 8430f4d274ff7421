test('tools/layers', find_program('layers.sh'))
test('tools/deps', find_program('deps.sh'))
