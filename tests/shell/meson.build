unit_tests += [
  ['shell/test_controls', [shell]],
  ['shell/test_input', [driver]],
  ['shell/test_livesplit', [runner]],
  ['shell/test_memory', [driver]],
  ['shell/test_run_clock', [shell]],
]
