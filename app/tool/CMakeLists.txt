find_package(CLI11 REQUIRED)

raptor_add_program(raptor-tool PCH qt_core
    LINK core_design core_disk)
target_link_libraries(raptor-tool PRIVATE CLI11::CLI11)
raptor_identify(raptor-tool "Command line of Raptor Editor")
