runner = declare_dependency(
  link_with: static_library('runner', 'runner.c', dependencies: [app, support]),
  dependencies: [app, stored_play])

foreach name : ['livesplit', 'run_clock', 'speedrun']
  unit_tests += [['runs/test_' + name, [runner]]]
endforeach

foreach name : ['commands', 'window'] + (adlib.allowed() ? ['classic_video'] : [])
  test('runs/' + name, find_program(name + '.sh'), args: ironkeep, env: test_env, timeout: 600)
endforeach

foreach name : ['scorecard']
  unit_tests += [['runs/test_' + name, [stored_play]]]
endforeach
