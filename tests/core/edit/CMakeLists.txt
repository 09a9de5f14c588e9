raptor_add_test(test_core_edit PCH test LINK core_edit GTest::gtest_main)
