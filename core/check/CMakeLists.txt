raptor_add_library(core_check PCH std LINK core_menus core_sound)
