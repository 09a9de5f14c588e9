raptor_add_library(core_sound PCH std LINK core_project)

if(RAPTOR_PLAIN_CORE)
    # These need the libraries below. The checker does not need them.
    set_source_files_properties(EffectConversion.cpp GameSound.cpp Mixer.cpp Recording.cpp Resample.cpp
        opl/OplChip.cpp opl/SongExport.cpp opl/SongPlayer.cpp PROPERTIES HEADER_FILE_ONLY ON)
    return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(AdPlug REQUIRED IMPORTED_TARGET GLOBAL adplug)
pkg_check_modules(Soxr REQUIRED IMPORTED_TARGET GLOBAL soxr)
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
target_link_libraries(core_sound PRIVATE PkgConfig::AdPlug PkgConfig::Soxr PkgConfig::SndFile)
