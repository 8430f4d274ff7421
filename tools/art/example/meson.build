art_sources += files('ruin.c', 'toadstool.c')
