art_sources += files('air.c', 'barge.c', 'buildings.c', 'face.c', 'finish.c', 'fitting.c', 'floor.c',
  'glacier.c', 'illustration.c', 'king.c', 'lighting.c', 'mask.c', 'mould.c', 'people.c',
  'portrait.c', 'quantise.c', 'stage.c', 'story.c', 'thaw.c', 'unmasked.c', 'valley.c')
