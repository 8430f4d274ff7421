foreach name : ['bytes', 'file', 'fixed']
  unit_tests += [['core/test_' + name, [core, maths]]]
endforeach
