find_package(PkgConfig REQUIRED)
pkg_check_modules(Soxr REQUIRED IMPORTED_TARGET GLOBAL soxr)

raptor_add_library(core_convert PCH std LINK core_format)
target_link_libraries(core_convert PRIVATE PkgConfig::Soxr)
