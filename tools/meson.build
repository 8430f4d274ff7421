if get_option('generators')
  subdir('art')
  subdir('sound')
endif
