foreach name : ['pictures', 'vswap']
  unit_tests += [['assets/test_' + name, [assets, zlib]]]
endforeach
