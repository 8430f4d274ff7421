# The same kernel, once for each kind of processor. The renderer chooses among them as it starts.
kernels = {'portable': []}
render_args = []
if host_machine.cpu_family() == 'x86_64'
  kernels += {'sse2': ['-DLANES_SSE2'], 'avx2': ['-DLANES_AVX2', '-mavx2']}
  kernels += {'avx512': ['-DLANES_AVX512', '-mavx512bw', '-mavx512dq', '-mavx512vl']}
  render_args += '-DHAVE_X86_KERNELS'
endif

kernel_libraries = []
foreach name, arguments : kernels
  kernel_libraries += static_library('kernel_' + name, 'kernel.c',
    c_args: arguments + ['-DDRAW_BAND=draw_band_' + name],
    dependencies: assets)
endforeach

render = declare_dependency(
  link_with: static_library('render',
    'brightness.c',
    'cast.c',
    'column_ray.c',
    'flat_band.c',
    'light_bake.c',
    'light_map.c',
    'overlays.c',
    'patches.c',
    'pieces.c',
    'reference.c',
    'renderer.c',
    'texture.c',
    'wall_columns.c',
    c_args: render_args,
    link_whole: kernel_libraries,
    dependencies: [assets, maths]),
  dependencies: [assets, maths])
