raptor_add_program(stand_in_game PCH qt_core LINK core_disk)
set_target_properties(stand_in_game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
# Xlib defines common words as macros.
set_source_files_properties(Keyboard.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# A test that links this gets the program built, and its path as STAND_IN_GAME.
add_library(uses_stand_in_game INTERFACE)
add_dependencies(uses_stand_in_game stand_in_game)
target_compile_definitions(uses_stand_in_game INTERFACE STAND_IN_GAME="$<TARGET_FILE:stand_in_game>")
