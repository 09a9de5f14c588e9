find_package(PkgConfig REQUIRED)
pkg_check_modules(AdPlug REQUIRED IMPORTED_TARGET GLOBAL adplug)
pkg_check_modules(Soxr REQUIRED IMPORTED_TARGET GLOBAL soxr)
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET GLOBAL sndfile)

raptor_add_library(core_sound PCH std LINK core_project)
target_link_libraries(core_sound PRIVATE PkgConfig::AdPlug PkgConfig::Soxr PkgConfig::SndFile)
