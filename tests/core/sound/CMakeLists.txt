raptor_add_test(test_core_sound PCH test LINK core_sound GTest::gtest_main)
if(RAPTOR_PLAIN_CORE)
    set_source_files_properties(EffectConversionTest.cpp EffectShapingTest.cpp MixerTest.cpp RecordingsTest.cpp
        SongPlayerTest.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
