sdl = [
  dependency('sdl2', version: '>= 2.0.18', include_type: 'system'),
  # Its header lies beside SDL's, and its compiler flags would redefine our _XOPEN_SOURCE.
  dependency('SDL2_mixer').partial_dependency(link_args: true, links: true),
]

platform = declare_dependency(
  link_with: static_library('platform',
    'encoder.c',
    'gamepad.c',
    'input.c',
    'input_names.c',
    'livesplit.c',
    'socket.c',
    'speaker.c',
    'system.c',
    'window.c',
    'workers.c',
    dependencies: [audio, render, sdl, store]),
  dependencies: [audio, render, store])
