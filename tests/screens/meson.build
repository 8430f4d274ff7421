driver = declare_dependency(
  link_with: static_library('driver', 'driver.c', dependencies: [screens, sdl, support]),
  link_args: '-Wl,--wrap=SDL_PollEvent',
  dependencies: [screens, sdl])

runner = declare_dependency(
  link_with: static_library('runner', 'runner.c', dependencies: [screens, support]),
  dependencies: [screens, stored_play])

foreach name : ['attract', 'faults', 'progress', 'saves', 'screens']
  unit_tests += [['screens/test_' + name, [driver]]]
endforeach

unit_tests += [['screens/test_classic', [driver, cli]]]
unit_tests += [['screens/test_frames', [driver, counted_allocation]]]
unit_tests += [['screens/test_story', [driver, bot]]]
unit_tests += [['screens/test_practice', [runner]], ['screens/test_speedrun', [runner]]]

executable('bench_desktop', 'bench_desktop.c', dependencies: [screens, support])

benchmark('runs', executable('bench_runs', 'bench_runs.c', dependencies: [runner, support]),
  env: test_env, timeout: 600)
