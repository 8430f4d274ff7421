unit_tests += [['game/test_game', [arena]]]
