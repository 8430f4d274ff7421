# What is installed besides the program, its assets and its maps.
share = get_option('datadir')
release = {'VERSION': meson.project_version(), 'DATE': release_date}

manual_folder = system == 'windows' ? '.' : share / 'doc/ironkeep'
install_data('../../LICENSE', install_dir: manual_folder)
install_subdir('../../docs', install_dir: manual_folder)

if host_machine.system() not in ['windows', 'darwin']
  install_data('ironkeep.desktop', install_dir: share / 'applications')
  install_data('../../assets/ui/icon.png', rename: 'ironkeep.png',
    install_dir: share / 'icons/hicolor/128x128/apps')
  configure_file(input: 'metainfo.xml.in', output: 'org.ironkeep.Ironkeep.metainfo.xml',
    configuration: release, install_dir: share / 'metainfo')
endif

if host_machine.system() != 'windows' and meson.can_run_host_binaries()
  custom_target('manual',
    input: configure_file(input: 'ironkeep.6.in', output: 'template.6', configuration: release),
    output: 'ironkeep.6',
    command: [find_program('make-manual'), ironkeep, '@INPUT@'],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man6')
endif
