raptor_add_test(test_core_demo PCH test LINK core_demo core_sim GTest::gtest_main)
