raptor_add_test(test_layers PCH test LINK GTest::gtest_main)
