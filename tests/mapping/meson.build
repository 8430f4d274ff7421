unit_tests += [['mapping/test_own_files', [plan, levels]]]

foreach name : ['commands', 'own_art', 'packs', 'traces']
  test('mapping/' + name, find_program(name + '.sh'), args: ironkeep, env: test_env, timeout: 600)
endforeach
