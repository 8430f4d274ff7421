scripts = ['commands', 'endings', 'outputs', 'replays', 'runs', 'speedrun_window']
foreach name : scripts + (adlib.allowed() ? ['classic_video'] : [])
  test('cli/' + name, find_program(name + '.sh'), args: ironkeep, env: test_env, timeout: 600)
endforeach

test('cli/test_window', executable('test_window', 'test_window.c', dependencies: [platform, support]),
  args: ironkeep, env: test_env, timeout: 300)

test('cli/video', find_program('video.sh'), args: ironkeep, env: test_env, timeout: 300)
