if(NOT RAPTOR_WINDOW)
    return()
endif()

raptor_add_test(test_app_editor PCH window_test LINK window_support)
add_dependencies(test_app_editor raptor-editor raptor-tool stand_in_game)
target_compile_definitions(test_app_editor PRIVATE RAPTOR_EDITOR="$<TARGET_FILE:raptor-editor>"
    RAPTOR_TOOL="$<TARGET_FILE:raptor-tool>" STAND_IN_GAME="$<TARGET_FILE:stand_in_game>")

# Qt reads the display scale once, at the start.
foreach(scale 1.25 1.5 2.5)
    add_test(NAME DisplayScale.${scale} COMMAND test_app_editor --gtest_filter=Zoom.*)
    set_tests_properties(DisplayScale.${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()
