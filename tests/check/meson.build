foreach name : ['campaign', 'damage', 'problems', 'search']
  unit_tests += [['check/test_' + name, [check, levels]]]
endforeach

real_play = declare_dependency(sources: files('explore.c', 'follow.c', 'puppet.c'))
foreach name : ['play', 'verdicts']
  unit_tests += [['check/test_' + name, [check, levels, real_play]]]
endforeach
