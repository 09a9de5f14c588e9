raptor_add_test(test_core_demo PCH test LINK core_demo core_check GTest::gtest_main)
