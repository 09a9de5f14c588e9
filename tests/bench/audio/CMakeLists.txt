raptor_add_program(bench_audio LINK core_game PkgConfig::AdPlug benchmark::benchmark_main)
