raptor_add_library(core_project PCH std LINK core_format)
