foreach name : ['pictures', 'recolour', 'vswap']
  unit_tests += [['assets/test_' + name, [assets, zlib]]]
endforeach
