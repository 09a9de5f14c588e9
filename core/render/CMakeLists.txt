find_package(ZLIB REQUIRED)

raptor_add_library(core_render PCH std LINK core_sim)
target_link_libraries(core_render PRIVATE ZLIB::ZLIB)
