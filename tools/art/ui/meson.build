art_sources += files('face.c', 'font.c', 'fortress.c', 'glyphs.c', 'glyphs_cyrillic.c',
  'glyphs_greek.c', 'glyphs_latin.c', 'icons.c', 'logo.c', 'pictures.c', 'title.c')
