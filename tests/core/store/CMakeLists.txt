raptor_add_test(test_core_store PCH qt_test LINK core_store core_playtest GTest::gtest_main)
