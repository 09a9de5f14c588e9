raptor_add_test(test_core_playtest PCH qt_test LINK core_playtest uses_stand_in_game GTest::gtest_main)
