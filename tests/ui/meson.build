unit_tests += [['ui/test_comforts', [driver]], ['ui/test_hud', [driver]], ['ui/test_text', [driver]]]
