# Definitions: their language, what is stored of them, and how they play.
unit_tests += [['content/test_by_text_alone', [bot, plan, viewing]]]
