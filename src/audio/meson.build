adplug = dependency('adplug', required: get_option('adlib'), include_type: 'system')

audio = declare_dependency(
  link_with: static_library('audio',
    adplug.found() ? 'adlib.c' : 'adlib_none.c',
    'mixer.c',
    'sound.c',
    dependencies: [adplug, core, maths]),
  dependencies: [core, maths])
