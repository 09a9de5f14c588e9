find_package(CLI11 REQUIRED)

raptor_add_program(raptor-tool PCH qt_core
    LINK core_io core_audio core_check core_render core_sim core_terrain core_demo)
target_link_libraries(raptor-tool PRIVATE CLI11::CLI11)
