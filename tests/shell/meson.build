unit_tests += [
  ['shell/test_controls', [app]],
  ['shell/test_input', [driver]],
  ['shell/test_livesplit', [runner]],
]
