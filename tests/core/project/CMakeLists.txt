raptor_add_test(test_core_project PCH test LINK core_project GTest::gtest_main)
