raptor_add_test(test_core_files PCH qt_test LINK core_files GTest::gtest_main)
