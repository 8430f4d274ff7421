project('ironkeep', 'c',
  version: '0.1.0',
  license: ['MIT', 'CC0-1.0'],
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'])

release_date = '2026-12-25'

cc = meson.get_compiler('c')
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

maths = cc.find_library('m', required: false)
zlib = dependency('zlib')
expat = dependency('expat')
cjson = dependency('libcjson', include_type: 'system')
zstd = dependency('libzstd')
libzip = dependency('libzip')
stb = dependency('stb', include_type: 'system')

# An installed program finds its data from its own place, so the tree can be moved.
data_folder = get_option('datadir') / 'ironkeep'
data_from_bin = data_folder
foreach part : get_option('bindir').split('/')
  data_from_bin = '..' / data_from_bin
endforeach

subdir('src')

# A program that is still in its build folder reads this file instead, and uses the checkout.
configure_file(input: 'tools/package/checkout.txt.in', output: 'ironkeep-checkout.txt',
  configuration: {'CHECKOUT': meson.project_source_root()})

ironkeep = executable('ironkeep', 'src/cli/main.c',
  c_args: '-DIRONKEEP_VERSION="@0@"'.format(meson.project_version()),
  dependencies: cli,
  install: true)

subdir('tools')
subdir('tests')

install_subdir('assets', install_dir: data_folder)
install_subdir('maps', install_dir: data_folder)
