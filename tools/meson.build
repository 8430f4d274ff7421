if get_option('generators')
  subdir('art')
  subdir('maps')
  subdir('sound')
endif

subdir('package')

executable('tracer', 'cross/tracer.c', dependencies: store)

subdir('bot')
