foreach name : ['damage', 'problems', 'search']
  unit_tests += [['check/test_' + name, [check, levels]]]
endforeach
