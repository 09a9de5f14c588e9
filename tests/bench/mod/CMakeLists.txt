raptor_add_program(bench_mod PCH qt_test LINK core_modding test_support benchmark::benchmark_main)
