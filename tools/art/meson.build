art_sources = files('canvas.c', 'main.c', 'order.c', 'palette_png.c', 'ramp.c')

# Each folder adds its files to art_sources.
subdir('surfaces')
subdir('ui')
subdir('props')
subdir('sculpt')
subdir('figures')
subdir('bosses')
subdir('weapons')
subdir('story')
subdir('example')

executable('ironkeep-art', art_sources, dependencies: [core, stb, zlib, maths])
