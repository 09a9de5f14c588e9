if(NOT RAPTOR_WINDOW)
    return()
endif()

add_subdirectory(window)

add_executable(raptor-editor WIN32 MACOSX_BUNDLE main.cpp Options.cpp Options.h)
target_link_libraries(raptor-editor PRIVATE editor_window)
raptor_use_pch(raptor-editor widgets)
raptor_identify(raptor-editor "Raptor Editor")
