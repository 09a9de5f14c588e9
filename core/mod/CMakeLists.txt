raptor_add_library(core_mod PCH std LINK core_merge)
