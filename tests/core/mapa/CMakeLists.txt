raptor_add_test(test_core_mapa PCH test LINK core_mapa GTest::gtest_main)
