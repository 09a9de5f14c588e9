if(RAPTOR_WINDOW)
    raptor_add_program(bench_window PCH window_test LINK window_support benchmark::benchmark)
endif()
