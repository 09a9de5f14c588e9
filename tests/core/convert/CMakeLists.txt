raptor_add_test(test_core_convert PCH test LINK core_convert core_audio GTest::gtest_main)
