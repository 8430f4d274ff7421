fuzz_targets = declare_dependency(
  link_with: static_library('fuzz_targets',
    'classic_seed.c',
    'exercise.c',
    'fuzz_audio.c',
    'fuzz_classic_maps.c',
    'fuzz_definitions.c',
    'fuzz_ecwolf.c',
    'fuzz_games.c',
    'fuzz_inputs.c',
    'fuzz_maps.c',
    'fuzz_packs.c',
    'fuzz_records.c',
    'fuzz_progress.c', 'fuzz_runs.c',
    'fuzz_settings.c',
    'fuzz_steam.c',
    'fuzz_vswap.c',
    'outline.c',
    'target.c',
    dependencies: [shell, plan, arena, support]),
  dependencies: [shell, plan, arena, support])

unit_tests += [['fuzz/test_targets', [fuzz_targets]]]

# Only tools/fuzz builds this, with clang.
executable('fuzzer', 'fuzzer.c', dependencies: fuzz_targets, link_args: '-fsanitize=fuzzer',
  build_by_default: false)
