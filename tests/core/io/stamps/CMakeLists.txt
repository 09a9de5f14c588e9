raptor_add_test(test_core_io_stamps PCH qt_test LINK core_io GTest::gtest_main)
