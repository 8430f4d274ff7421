base_text = custom_target('base_text', input: '../../assets/base.txt', output: 'base_text.inc',
  command: [find_program('../../tools/embed'), '@INPUT@'], capture: true)
bestiary_text = custom_target('bestiary_text', input: '../../assets/bestiary.txt',
  output: 'bestiary_text.inc', command: [find_program('../../tools/embed'), '@INPUT@'], capture: true)
boss_attacks_text = custom_target('boss_attacks_text', input: '../../assets/boss-attacks.txt',
  output: 'boss_attacks_text.inc', command: [find_program('../../tools/embed'), '@INPUT@'],
  capture: true)

content = declare_dependency(
  link_with: static_library('content', base_text, bestiary_text, boss_attacks_text,
    'base.c',
    'bestiary.c',
    'content.c',
    'draft.c',
    'keys.c',
    'map_words.c',
    'measures.c',
    'names.c',
    'needs.c',
    'paragraphs.c',
    'reader.c',
    'retune.c',
    'sequences.c',
    'soundness.c',
    'usage.c',
    'value_reader.c',
    'value_writer.c',
    'writer.c',
    dependencies: [core]),
  dependencies: [core])
