executable('ironkeep-kit', 'kit.c', dependencies: plan)
executable('bench-check', 'bench_check.c', dependencies: check)
executable('ironkeep-measure', 'measure.c', dependencies: check)
