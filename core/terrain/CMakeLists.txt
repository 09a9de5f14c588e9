raptor_add_library(core_terrain PCH std LINK core_edit)
