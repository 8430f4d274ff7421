unit_tests += [
  ['shell/test_controls', [shell]],
  ['shell/test_input', [driver]],
  ['shell/test_livesplit', [runner]],
  ['shell/test_memory', [driver]],
  ['shell/test_run_clock', [shell]],
]

if system != 'windows'
  test('shell/livesplit_core', find_program('livesplit_core.sh'), env: test_env, timeout: 300,
    args: executable('livesplit_runs', 'livesplit_runs.c', dependencies: [runner, support]))
endif
