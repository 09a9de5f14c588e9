raptor_add_test(test_core_encounters PCH test LINK core_encounters core_demo GTest::gtest_main)
