sdl2 = dependency('sdl2', version: '>= 2.0.18', include_type: 'system')
sdl = [
  sdl2,
  # We have our own main, where on Windows SDL would put one of its own.
  declare_dependency(compile_args: '-DSDL_MAIN_HANDLED'),
  # Its header lies beside SDL's, and its compiler flags would redefine our _XOPEN_SOURCE.
  dependency('SDL2_mixer').partial_dependency(link_args: true, links: true),
]

# Only to ask what is printed on a dead key.
x11 = dependency(system == 'windows' ? '' : 'x11', required: false, include_type: 'system')

winsock = system == 'windows' ? cc.find_library('ws2_32') : []

platform = declare_dependency(
  link_with: static_library('platform',
    'background.c',
    'data_folder.c',
    'encoder.c',
    'gamepad.c',
    'input.c',
    'input_labels.c',
    'input_names.c',
    'livesplit.c',
    'music_tap.c',
    'shops.c',
    'socket.c',
    'sound_source.c',
    'speaker.c',
    'system.c',
    'window.c',
    'workers.c',
    system / 'shop_places.c',
    system / 'socket_calls.c',
    system / 'subprocess.c',
    c_args: ['-DIRONKEEP_DATA_FROM_BIN="@0@"'.format(data_from_bin)] +
      (x11.found() ? ['-DHAVE_X11'] : []),
    dependencies: [audio, render, sdl, store, winsock, x11]),
  dependencies: [audio, render, store])
