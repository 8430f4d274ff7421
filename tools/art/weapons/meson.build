art_sources += files('arms.c', 'hand.c', 'weapons.c')
