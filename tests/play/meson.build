unit_tests += [['play/test_reload', [app, levels]], ['play/test_run_clock', [app]]]
