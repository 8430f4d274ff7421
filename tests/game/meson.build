unit_tests += [['game/test_game', [arena]]]
unit_tests += [['game/test_course', [routes]], ['game/test_scorecard', [routes]]]
unit_tests += [['game/test_level_store', [game]]]
unit_tests += [['game/test_modifiers', [routes]]]
