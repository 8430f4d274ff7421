art_sources += files('face.c', 'font.c', 'fortress.c', 'glyphs.c', 'icons.c', 'logo.c',
  'pictures.c', 'title.c')
