raptor_add_test(test_core_merge PCH test LINK core_merge GTest::gtest_main)
