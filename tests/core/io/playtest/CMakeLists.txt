raptor_add_test(test_core_io_playtest PCH qt_test LINK core_io uses_stand_in_game GTest::gtest_main)

if(RAPTOR_SANITIZE)
    # It shares the product's precompiled header, which Clang refuses under the tests' options.
    cmake_language(DEFER DIRECTORY ${PROJECT_SOURCE_DIR}/tests
        CALL set_target_properties stand_in_game PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
