foreach name : ['bytes', 'file', 'fixed', 'staged_file', 'text']
  unit_tests += [['core/test_' + name, [core, maths]]]
endforeach

if system == 'windows'
  unit_tests += [['core/windows/test_paths', [formats]]]
endif
