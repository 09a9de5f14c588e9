raptor_add_library(core_menus PCH std LINK core_render core_edit)
