raptor_add_test(test_core_pilot PCH test LINK core_pilot core_demo GTest::gtest_main)
# Its thousands of flights would take minutes there, and reach no code that the other tests do not.
if(RAPTOR_SANITIZE)
    set_source_files_properties(SharewareRatingTest.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
