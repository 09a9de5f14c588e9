raptor_add_test(test_core_io_playtest PCH qt_test LINK core_io uses_stand_in_game GTest::gtest_main)
