raptor_add_test(test_core_plain PCH test LINK core_design GTest::gtest_main
    FOLDERS format project edit merge sound sim render menus pilot terrain check encounters demo review)

# Its thousands of flights would take minutes there, and reach no code that the other tests do not.
if(RAPTOR_SANITIZE)
    set_source_files_properties(pilot/SharewareRatingTest.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

if(RAPTOR_PLAIN_CORE)
    set_source_files_properties(sound/EffectConversionTest.cpp sound/EffectShapingTest.cpp sound/MixerTest.cpp
        sound/RecordingsTest.cpp sound/SongPlayerTest.cpp PROPERTIES HEADER_FILE_ONLY ON)
    return()
endif()

raptor_add_test(test_core_disk PCH qt_test LINK core_disk core_design uses_stand_in_game GTest::gtest_main
    FOLDERS files store exchange mod playtest)
