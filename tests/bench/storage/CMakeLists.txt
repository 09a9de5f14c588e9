raptor_add_program(bench_storage PCH qt_test LINK core_store test_support benchmark::benchmark_main)
