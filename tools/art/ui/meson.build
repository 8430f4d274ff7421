art_sources += files('font.c', 'glyphs.c', 'icons.c', 'pictures.c')
