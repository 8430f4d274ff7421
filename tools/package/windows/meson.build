# The icon, the version, and the manifest that asks for UTF-8 and for the screen's real pixels.
resources = import('windows').compile_resources(
  configure_file(input: 'ironkeep.rc.in', output: 'ironkeep.rc',
    configuration: {'VERSION': meson.project_version(),
                    'NUMBERS': meson.project_version().replace('.', ',')}),
  depend_files: ['ironkeep.ico', 'ironkeep.manifest'],
  include_directories: include_directories('.'))
