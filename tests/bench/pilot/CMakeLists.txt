raptor_add_program(bench_pilot PCH test LINK core_design test_support benchmark::benchmark_main)
