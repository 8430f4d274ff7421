unit_tests += [['runs/test_livesplit', [platform]]]
