raptor_add_test(test_core_convert PCH test LINK core_convert GTest::gtest_main)
