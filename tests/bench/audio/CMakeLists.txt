raptor_add_program(bench_audio PCH std LINK core_sound PkgConfig::AdPlug benchmark::benchmark_main)
