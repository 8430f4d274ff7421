tools_root = include_directories('..')

bot = declare_dependency(
  link_with: static_library('bot',
    'arms.c',
    'bot.c',
    'demolition.c',
    'errands.c',
    'fight.c',
    'footwork.c',
    'geometry.c',
    'hands.c',
    'hazards.c',
    'outing.c',
    'route.c',
    'senses.c',
    'supplies.c',
    'travel.c',
    'trigger.c',
    'weapon_rating.c',
    include_directories: tools_root,
    dependencies: store),
  include_directories: tools_root,
  dependencies: store)

executable('ironkeep-bot', 'figures.c', 'main.c', dependencies: bot)
