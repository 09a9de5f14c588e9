raptor_add_test(test_core_menus PCH qt_test LINK core_exchange core_catalogue GTest::gtest_main)
