raptor_add_program(bench_mod PCH qt_test LINK core_disk test_support benchmark::benchmark_main)
