raptor_add_library(core_playtest PCH qt_core LINK core_store core_check)

# Without it, the user presses Enter in the game.
if(NOT WIN32 AND NOT APPLE)
    find_package(X11)
endif()
if(X11_FOUND)
    target_link_libraries(core_playtest PUBLIC X11::X11)
    target_compile_definitions(core_playtest PUBLIC RAPTOR_HAS_X11)
endif()
# The systems' headers define common words as macros.
set_source_files_properties(GameWindow.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
