raptor_add_test(test_core_review PCH test LINK core_review core_check GTest::gtest_main)
