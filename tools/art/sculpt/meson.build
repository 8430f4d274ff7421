art_sources += files('camera.c', 'cracks.c', 'light.c', 'model.c', 'render.c', 'shape.c', 'stamp.c',
  'surface.c', 'trace.c', 'vec.c')
