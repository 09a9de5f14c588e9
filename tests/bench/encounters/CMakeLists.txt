raptor_add_program(bench_encounters PCH test LINK core_design test_support benchmark::benchmark_main)
