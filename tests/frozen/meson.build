frozen = declare_dependency(
  link_with: static_library('frozen', 'describe.c', 'drill.c', 'frozen.c', 'coverage.c',
    dependencies: [store, support]),
  dependencies: [store])

unit_tests += [
  ['frozen/test_drills', [frozen]],
  ['frozen/test_files', [frozen]],
  ['frozen/test_home', [frozen, driver]],
  ['frozen/test_second_home', [frozen, driver]],
]
