sound_sources += files('clockwork.c', 'court.c', 'depths.c', 'forge.c', 'founder.c', 'glacier.c',
  'march.c', 'mask.c', 'river.c', 'sluice.c', 'thaw.c', 'title.c', 'tolls.c', 'tyrant.c',
  'vespers.c')
