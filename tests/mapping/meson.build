reload_sources = files('../../src/app/map_messages.c', '../../src/app/reload.c')
reload = declare_dependency(sources: reload_sources, dependencies: [check, game, ui])

unit_tests += [['mapping/test_own_files', [plan, levels]], ['mapping/test_reload', [reload, levels]]]

foreach name : ['commands', 'own_art', 'traces']
  test('mapping/' + name, find_program(name + '.sh'), args: ironkeep, env: test_env, timeout: 600)
endforeach
