raptor_add_test(test_core_sim PCH test LINK core_sim GTest::gtest_main)
