if(RAPTOR_WINDOW)
    raptor_add_library(window_support PCH window_test LINK editor_window test_support Qt6::Test)
endif()
