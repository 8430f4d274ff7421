test('package/install', find_program('install.sh'), args: ironkeep, timeout: 300)
