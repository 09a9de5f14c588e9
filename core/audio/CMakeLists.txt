find_package(PkgConfig REQUIRED)
pkg_check_modules(AdPlug REQUIRED IMPORTED_TARGET GLOBAL adplug)

raptor_add_library(core_audio PCH std LINK core_format)
target_link_libraries(core_audio PRIVATE PkgConfig::AdPlug)
