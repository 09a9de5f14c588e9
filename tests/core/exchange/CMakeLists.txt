raptor_add_test(test_core_exchange PCH qt_test LINK core_exchange core_demo GTest::gtest_main)
