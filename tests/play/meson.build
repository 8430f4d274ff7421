unit_tests += [['play/test_reload', [play, levels]]]

fixture = declare_dependency(sources: files('fixture.c'), dependencies: [play])
unit_tests += [['play/test_play', [fixture]]]
