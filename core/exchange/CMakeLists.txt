find_package(ZLIB REQUIRED)

raptor_add_library(core_exchange PCH qt_core LINK core_store core_mod core_check)
target_link_libraries(core_exchange PRIVATE ZLIB::ZLIB)
