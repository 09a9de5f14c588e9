raptor_add_library(core_playtest PCH qt_core LINK core_store)
