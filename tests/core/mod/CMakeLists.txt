raptor_add_test(test_core_mod PCH qt_test LINK core_modding GTest::gtest_main)
