foreach name : ['campaign', 'damage', 'problems', 'search']
  unit_tests += [['check/test_' + name, [check, levels]]]
endforeach

real_play = declare_dependency(sources: files('explore.c', 'follow.c', 'puppet.c', 'random_content.c', 'verdicts.c'))
foreach name : ['defined', 'play', 'verdicts']
  unit_tests += [['check/test_' + name, [check, levels, real_play]]]
endforeach
