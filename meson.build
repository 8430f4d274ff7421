project('ironkeep', 'c',
  version: '0.2.0',
  license: ['MIT', 'CC0-1.0'],
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'])

release_date = '2026-12-31'

cc = meson.get_compiler('c')

# The folder of core and of platform that makes the system calls.
system = host_machine.system() == 'windows' ? 'windows' : 'posix'

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  host_machine.system() == 'darwin' ? '-D_DARWIN_C_SOURCE' : [],
  cc.get_supported_arguments(
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wformat=2', '-Wundef', '-Wvla',
    '-Wwrite-strings', '-Wcast-qual', '-Wfloat-conversion',
    # Cutting a message to fit its buffer is what our snprintf calls are for.
    '-Wno-format-truncation',
    # Pictures must not depend on whether the compiler fuses a multiply and an add.
    '-ffp-contract=off', '-fno-math-errno'),
  language: 'c')

if system == 'windows'
  # GCC aligns Windows' stack to 16 bytes only, and yet keeps AVX values on it as if to 32.
  add_project_arguments(cc.get_supported_arguments('-Wa,-muse-unaligned-vector-move'), language: 'c')
  # MinGW's own isfinite and isnan set it off.
  add_project_arguments('-Wno-float-conversion', language: 'c')
  # As much stack as Linux gives.
  add_project_link_arguments('-Wl,--stack,8388608', language: 'c')
endif

maths = cc.find_library('m', required: false)
zlib = dependency('zlib')
expat = dependency('expat')
cjson = dependency('libcjson', include_type: 'system')
zstd = dependency('libzstd')
libzip = dependency('libzip')

# Some systems put stb's headers where the compiler looks anyway, and have no stb.pc.
stb_headers = dependency('stb', required: false, include_type: 'system').partial_dependency(
  compile_args: true, includes: true)
stb = declare_dependency(dependencies: [stb_headers, maths],
  link_with: static_library('stb', 'src/core/stb.c',
    c_args: ['-w', '-fno-sanitize=all'], dependencies: stb_headers))

# An installed program finds its data from its own place, so the tree can be moved.
data_folder = get_option('datadir') / 'ironkeep'
data_from_bin = data_folder
foreach part : get_option('bindir').split('/')
  data_from_bin = '..' / data_from_bin
endforeach
program_folder = get_option('bindir')
if system == 'windows' # where everything lies together
  program_folder = '.'
  data_folder = '.'
  data_from_bin = ''
endif

subdir('src')

# A program that is still in its build folder reads this file instead, and uses the checkout.
configure_file(input: 'tools/package/checkout.txt.in', output: 'ironkeep-checkout.txt',
  configuration: {'CHECKOUT': meson.project_source_root()})

main = declare_dependency(sources: 'src/cli/main.c', dependencies: cli)

if system == 'windows'
  subdir('tools/package/windows')
  # A program with a console flashes one up on a double click, and a terminal does not wait for one
  # without. So there are two; the second is installed as ironkeep.com, which terminals prefer.
  executable('ironkeep', resources, dependencies: main, win_subsystem: 'windows',
    install: true, install_dir: program_folder)
  ironkeep = executable('ironkeep-console', resources, dependencies: main)
  custom_target(input: ironkeep, output: 'ironkeep.com', command: ['cp', '@INPUT@', '@OUTPUT@'],
    install: true, install_dir: program_folder)
else
  ironkeep = executable('ironkeep', dependencies: main, install: true)
endif

subdir('tools')
subdir('tests')

install_subdir('assets', install_dir: data_folder)
install_subdir('maps', install_dir: data_folder)
