raptor_add_library(core_mod PCH qt_core LINK core_merge core_files core_exchange)
