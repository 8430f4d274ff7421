audio = declare_dependency(
  link_with: static_library('audio',
    'mixer.c',
    dependencies: [core, maths]),
  dependencies: [core, maths])
