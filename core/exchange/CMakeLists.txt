raptor_add_library(core_exchange PCH qt_core LINK core_store core_mod core_check)
