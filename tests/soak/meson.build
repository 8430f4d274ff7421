soak = executable('soak', 'soak.c', dependencies: [bot, support, ui, view])

# tools/soak runs it in earnest.
test('soak/soak', soak, args: ['8000', meson.project_source_root() / 'tests/data/trial'],
  env: test_env, timeout: 300)
