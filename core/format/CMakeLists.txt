raptor_add_library(core_format PCH std LINK core_base)
