raptor_add_program(bench_terrain PCH test LINK core_terrain core_demo test_support benchmark::benchmark_main)
