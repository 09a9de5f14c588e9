raptor_add_program(bench_encounters PCH test LINK core_encounters test_support benchmark::benchmark_main)
