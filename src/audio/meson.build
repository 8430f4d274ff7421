adplug = dependency('adplug', required: get_option('adlib'), include_type: 'system')
has_chip = adplug.found() and cc.has_function('OPL3_GenerateResampled', dependencies: adplug)
adlib = get_option('adlib').require(has_chip, error_message: 'this AdPlug lacks the Nuked OPL3')

audio = declare_dependency(
  link_with: static_library('audio',
    adlib.allowed() ? 'adlib.c' : 'adlib_none.c',
    'echo.c',
    'mixer.c',
    'sound.c',
    dependencies: [adplug, core, maths]),
  dependencies: [core, maths])
