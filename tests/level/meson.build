foreach name : ['text_map']
  unit_tests += [['level/test_' + name, [level]]]
endforeach
