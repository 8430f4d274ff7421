test_limits = executable('test_limits', 'bombs.c', 'excesses.c', 'test_limits.c',
  dependencies: [store, support])

test('limits/test_limits', test_limits, args: ironkeep, env: test_env, timeout: 300)
benchmark('limits', test_limits, args: [ironkeep, '--benchmark'], env: test_env, timeout: 600)

test('limits/names', find_program('names.sh'), args: ironkeep, env: test_env, timeout: 300)

unit_tests += [['limits/test_file_names', [assets, store]], ['limits/test_sounds', [assets]]]
