if(NOT RAPTOR_WINDOW)
    return()
endif()

add_subdirectory(window)

add_executable(raptor-editor WIN32 MACOSX_BUNDLE main.cpp Options.cpp Options.h)
target_link_libraries(raptor-editor PRIVATE editor_window)
target_precompile_headers(raptor-editor REUSE_FROM pch_widgets)
