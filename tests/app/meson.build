desk = declare_dependency(
  link_with: static_library('desk', 'desk.c', dependencies: [app, sdl, support]),
  dependencies: [app, sdl])

foreach name : ['attract', 'controls', 'faults', 'hud', 'input', 'memory', 'saves', 'screens', 'settings', 'text']
  unit_tests += [['app/test_' + name, [desk]]]
endforeach

if sdl[0].version().version_compare('>= 2.24')
  unit_tests += [['app/test_gamepad', [desk]], ['app/test_speaker', [desk]]]
endif

unit_tests += [['app/test_frames', [desk, counted_allocation]]]

test('app/test_window', executable('test_window', 'test_window.c', dependencies: [app, support]),
  args: ironkeep, env: test_env, timeout: 300)

executable('bench_desktop', 'bench_desktop.c', dependencies: [app, support])

test('app/outputs', find_program('outputs.sh'), args: ironkeep, timeout: 300)
test('app/endings', find_program('endings.sh'), args: ironkeep, timeout: 300)
test('app/sound_server', find_program('sound_server.sh'), args: ironkeep, timeout: 300)
