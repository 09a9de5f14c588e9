raptor_add_library(mapa_area FUZZED PCH qt_core LINK core_disk)
