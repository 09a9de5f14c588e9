raptor_add_library(core_store PCH qt_core LINK core_files core_merge)
