raptor_add_test(test_core_render PCH test LINK core_render GTest::gtest_main)
