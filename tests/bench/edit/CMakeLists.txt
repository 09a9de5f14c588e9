raptor_add_program(bench_edit PCH test LINK core_edits test_support benchmark::benchmark_main)
