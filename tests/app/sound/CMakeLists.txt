if(RAPTOR_WINDOW AND LINUX)
    raptor_add_test(test_app_sound PCH window_test SERIAL LINK window_support)
endif()
