unit_tests += [['bot/test_bot', [arena, bot, declare_dependency(sources: files('../check/random_script.c'))]], ['bot/test_campaign', [bot]], ['bot/test_runs', [store]]]
