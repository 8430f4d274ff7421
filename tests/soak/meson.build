soak = executable('soak', 'soak.c', dependencies: [arena, bot, support, ui, view])

# tools/soak runs it in earnest.
test('soak/soak', soak, args: ['8000', meson.project_source_root() / 'tests/fuzz/seeds/arsenal.map'],
  env: test_env, timeout: 300)
