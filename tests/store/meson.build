stored_play = declare_dependency(
  link_with: static_library('stored_play', 'play.c', 'track.c', dependencies: [support, store]),
  dependencies: [store])

foreach name : ['attempt', 'faults', 'folders', 'identity', 'old_files', 'replay', 'save']
  unit_tests += [['store/test_' + name, [stored_play, arena]]]
endforeach

file_faults = '-Wl,--wrap=open64,--wrap=write,--wrap=fsync,--wrap=close,--wrap=rename'
if cc.has_link_argument(file_faults) and cc.has_function('open64')
  unit_tests += [['store/test_save_faults', [stored_play, declare_dependency(link_args: file_faults)]]]
endif

unit_tests += [['store/test_inputs', [store]]]
unit_tests += [['store/test_timeline', [stored_play]]]
unit_tests += [['store/test_settings', [shell]]]

routes = declare_dependency(
  link_with: static_library('routes', 'routes.c', dependencies: [stored_play, support]),
  dependencies: [stored_play])

unit_tests += [['store/test_records', [routes]], ['store/test_split_plan', [routes]]]
unit_tests += [['store/test_results', [routes]], ['store/test_tas', [routes]]]
