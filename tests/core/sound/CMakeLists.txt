raptor_add_test(test_core_sound PCH test LINK core_sound GTest::gtest_main)
