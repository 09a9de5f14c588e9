raptor_add_library(mapa_area PCH qt_core LINK core_files)
