raptor_add_program(bench_sim PCH test LINK core_check core_render test_support benchmark::benchmark_main)
