raptor_add_program(bench_pilot PCH test LINK core_pilot test_support benchmark::benchmark_main)
