art_sources += files('fire.c', 'forms.c', 'hall.c', 'lights.c', 'materials.c', 'pickups.c',
  'props.c', 'treasure.c')
