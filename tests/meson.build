cmocka = dependency('cmocka', required: get_option('tests'))
if not cmocka.found()
  subdir_done()
endif

test_system = []
if system == 'windows'
  test_system = declare_dependency(
    sources: resources,
    include_directories: include_directories('support/windows'),
    compile_args: ['-include', meson.current_source_dir() / 'support/windows/posix_calls.h'],
    link_args: '-Wl,--wrap=handle_open,--wrap=handle_write,--undefined=disk_fill',
    dependencies: [winsock, cc.find_library('winpthread', static: true)])
  executable('ffmpeg', 'support/windows/ffmpeg.c', dependencies: core)
  ironkeep = configure_file(input: 'support/windows/ironkeep.in', output: 'ironkeep',
    configuration: {'SOURCE': meson.project_source_root(), 'PROGRAM': ironkeep.full_path()})
endif

support = declare_dependency(
  link_with: static_library('support', 'support/support.c', 'support' / system / 'disk.c',
    system == 'windows' ? 'support/windows/posix_calls.c' : [],
    dependencies: [core, cmocka]),
  include_directories: include_directories('.'),
  dependencies: [core, cmocka, test_system])

counted_allocation = declare_dependency(
  sources: files('support/allocations.c'),
  link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc')

test_env = environment({'IRONKEEP_SOURCE': meson.project_source_root()})
test_env.set('IRONKEEP_SYSTEM', system)
test_env.set('LSAN_OPTIONS', 'suppressions="@0@/support/leaks.txt"'.format(meson.current_source_dir()))

# Each folder adds rows: the test's path without '.c', and what it links.
unit_tests = []
subdir('core')
subdir('formats')
subdir('sim')
subdir('store')
subdir('game')
subdir('assets')
subdir('render')
subdir('view')
subdir('bot')
subdir('check')
subdir('mapping')
subdir('play')
subdir('screens')
subdir('shell')
subdir('platform')
subdir('ui')
subdir('cli')
subdir('frozen')
subdir('content')
subdir('package')
subdir('tools')
subdir('fuzz')
subdir('limits')
subdir('soak')

foreach row : unit_tests
  program = executable(row[0].underscorify(), row[0] + '.c', dependencies: [support, row[1]])
  test(row[0], program, env: test_env, timeout: 300)
endforeach
