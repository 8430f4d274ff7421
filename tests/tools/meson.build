test('tools/layers', find_program('layers.sh'))
