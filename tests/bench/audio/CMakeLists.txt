raptor_add_program(bench_audio PCH std LINK core_audio PkgConfig::AdPlug benchmark::benchmark_main)
