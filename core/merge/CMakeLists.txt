raptor_add_library(core_merge PCH std LINK core_edit)
