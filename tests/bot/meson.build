unit_tests += [['bot/test_bot', [arena, bot]], ['bot/test_campaign', [bot]], ['bot/test_runs', [store]]]
