raptor_add_test(test_core_io_extract PCH qt_test LINK core_io core_audio GTest::gtest_main)
