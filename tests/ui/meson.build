foreach name : ['comforts', 'hud', 'killer', 'text']
  unit_tests += [['ui/test_' + name, [driver]]]
endforeach
