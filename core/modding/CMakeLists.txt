raptor_add_library(core_modding PCH qt_core LINK core_exchange)
