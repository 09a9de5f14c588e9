find_package(CLI11 REQUIRED)

raptor_add_program(raptor-tool PCH qt_core
    LINK core_modding core_catalogue core_encounters core_terrain core_demo)
target_link_libraries(raptor-tool PRIVATE CLI11::CLI11)
