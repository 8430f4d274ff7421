modifiers_text = custom_target('modifiers_text', input: '../../assets/modifiers.txt',
  output: 'modifiers_text.inc', command: [find_program('../../tools/embed'), '@INPUT@'], capture: true)

game = declare_dependency(
  link_with: static_library('game', modifiers_text,
    'course.c',
    'game.c',
    'game_fields.c',
    'keyframes.c',
    'level_fields.c',
    'level_hashes.c',
    'modifiers.c',
    'origin.c',
    'run_text.c',
    'scorecard.c',
    'level_store.c',
    'script_fields.c',
    'shuffle.c',
    'snapshot.c',
    'tally.c',
    'timeline.c',
    'wander.c',
    dependencies: [sim, formats]),
  dependencies: [sim, formats])
