# Definitions: their language, what is stored of them, and how they play.
unit_tests += [['content/test_by_text_alone', [bot, plan, viewing]]]
typed = declare_dependency(
  link_with: static_library('typed', 'typed.c', dependencies: [support, formats]),
  dependencies: [levels])

foreach name : ['base', 'bestiary', 'language', 'no_names', 'refusals']
  unit_tests += [['content/test_' + name, [typed]]]
endforeach
unit_tests += [
  ['content/test_effects', [arena]],
  ['content/test_random', [typed, stored_play]],
  ['content/test_retune', [routes, frozen]],
]
