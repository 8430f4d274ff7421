tools_root = include_directories('..')

bot = declare_dependency(
  link_with: static_library('bot',
    'answers.c',
    'bot.c',
    'bot_run.c',
    'controls.c',
    'demolition.c',
    'errands.c',
    'fight.c',
    'footwork.c',
    'geometry.c',
    'guide.c',
    'hazards.c',
    'reflexes.c',
    'resume.c',
    'router.c',
    'senses.c',
    'supplies.c',
    'tasks.c',
    'travel.c',
    'trigger.c',
    'weapon_choice.c',
    'weapon_rating.c',
    include_directories: tools_root,
    dependencies: [check, store]),
  include_directories: tools_root,
  dependencies: [check, store])

executable('ironkeep-bot', 'main.c', 'stats.c', dependencies: bot)
executable('ironkeep-medals', 'medals.c', dependencies: bot)
