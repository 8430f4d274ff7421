if sdl[0].version().version_compare('>= 2.24')
  unit_tests += [['platform/test_gamepad', [driver]], ['platform/test_speaker', [driver]]]
endif

test('platform/sound_server', find_program('sound_server.sh'), args: ironkeep, timeout: 300)

unit_tests += [['platform/test_copies', [platform]], ['platform/test_shops', [platform]]]
