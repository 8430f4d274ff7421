foreach name : ['campaign', 'damage', 'problems', 'search']
  unit_tests += [['check/test_' + name, [check, levels]]]
endforeach

real_play = declare_dependency(link_with: static_library('real_play',
  'every_step.c', 'explore.c', 'follow.c', 'puppet.c', 'random_content.c', 'random_script.c', 'verdicts.c',
  dependencies: [support, check, levels]))
foreach name : ['defined', 'play', 'triggers', 'verdicts']
  unit_tests += [['check/test_' + name, [check, levels, real_play]]]
endforeach
