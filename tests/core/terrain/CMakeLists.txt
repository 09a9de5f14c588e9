raptor_add_test(test_core_terrain PCH test LINK core_terrain core_demo GTest::gtest_main)
