find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

raptor_add_library(core_game FAST FUZZED FOLDERS base format project sound sim render)
raptor_add_library(core_edits FUZZED FOLDERS edit merge mod menus catalogue check review LINK core_game)
raptor_add_library(core_design FAST FOLDERS pilot terrain encounters demo LINK core_edits Threads::Threads)
target_link_libraries(core_game PRIVATE ZLIB::ZLIB)

# The systems' headers define common words as macros.
set_source_files_properties(playtest/GameWindow.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(base/Utf8Console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")

if(RAPTOR_PLAIN_CORE)
    # These need the libraries below. The checker does not need them.
    set_source_files_properties(sound/EffectConversion.cpp sound/GameSound.cpp sound/Mixer.cpp sound/Recording.cpp
        sound/Resample.cpp sound/opl/OplChip.cpp sound/opl/SongExport.cpp sound/opl/SongPlayer.cpp
        PROPERTIES HEADER_FILE_ONLY ON)
    return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(AdPlug REQUIRED IMPORTED_TARGET GLOBAL adplug)
pkg_check_modules(Soxr REQUIRED IMPORTED_TARGET GLOBAL soxr)
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
target_link_libraries(core_game PRIVATE PkgConfig::AdPlug PkgConfig::Soxr PkgConfig::SndFile)

raptor_add_library(core_disk FUZZED PCH qt_core FOLDERS files store exchange modding playtest LINK core_edits Qt6::Gui)
target_link_libraries(core_disk PRIVATE ZLIB::ZLIB)

# Without it, the user presses Enter in the game.
if(NOT WIN32 AND NOT APPLE)
    find_package(X11)
endif()
if(X11_FOUND)
    target_link_libraries(core_disk PUBLIC X11::X11)
    target_compile_definitions(core_disk PUBLIC RAPTOR_HAS_X11)
endif()
