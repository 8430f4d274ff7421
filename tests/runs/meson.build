runner = declare_dependency(
  link_with: static_library('runner', 'runner.c', dependencies: [app, support]),
  dependencies: [app, stored_play])

foreach name : ['livesplit', 'run_clock', 'speedrun']
  unit_tests += [['runs/test_' + name, [runner]]]
endforeach

foreach name : ['commands', 'video', 'window'] + (adlib.allowed() ? ['classic_video'] : [])
  test('runs/' + name, find_program(name + '.sh'), args: ironkeep, env: test_env, timeout: 600)
endforeach

routes = declare_dependency(
  link_with: static_library('routes', 'routes.c', dependencies: [stored_play, support]),
  dependencies: [stored_play])

foreach name : ['course', 'records', 'scorecard', 'split_plan']
  unit_tests += [['runs/test_' + name, [routes]]]
endforeach
