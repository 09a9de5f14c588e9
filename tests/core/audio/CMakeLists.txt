raptor_add_test(test_core_audio PCH test LINK core_audio core_convert GTest::gtest_main)
