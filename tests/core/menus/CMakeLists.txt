raptor_add_test(test_core_menus PCH test LINK core_check core_catalogue core_merge GTest::gtest_main)
