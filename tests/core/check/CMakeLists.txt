raptor_add_test(test_core_check PCH test LINK core_check GTest::gtest_main)
