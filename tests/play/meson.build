unit_tests += [['play/test_reload', [play, levels]]]
