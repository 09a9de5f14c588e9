raptor_add_library(test_support PCH test LINK core_game GTest::gtest ZLIB::ZLIB)
set_source_files_properties(TestData.cpp PROPERTIES COMPILE_DEFINITIONS RAPTOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
