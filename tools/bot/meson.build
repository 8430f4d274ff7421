tools_root = include_directories('..')

bot = declare_dependency(
  link_with: static_library('bot',
    'arms.c',
    'bot.c',
    'errands.c',
    'fight.c',
    'footwork.c',
    'geometry.c',
    'hands.c',
    'outing.c',
    'route.c',
    'senses.c',
    'travel.c',
    include_directories: tools_root,
    dependencies: [store, maths]),
  include_directories: tools_root,
  dependencies: [store, maths])

executable('ironkeep-bot', 'figures.c', 'main.c', dependencies: bot)
