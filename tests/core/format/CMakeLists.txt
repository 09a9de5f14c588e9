raptor_add_test(test_core_format PCH test LINK core_format GTest::gtest_main)
