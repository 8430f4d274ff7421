# Each folder is one library, and may use only those above it.
sources_root = include_directories('.')

subdir('core')
subdir('level')
subdir('sim')
subdir('game')
subdir('store')
subdir('assets')
subdir('render')
subdir('ui')
subdir('app')
