find_package(CLI11 REQUIRED)

raptor_add_program(mapa-tool PCH qt_core LINK core_mapa core_io)
target_link_libraries(mapa-tool PRIVATE CLI11::CLI11)
