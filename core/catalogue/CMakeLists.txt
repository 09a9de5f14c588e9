raptor_add_library(core_catalogue PCH std LINK core_sim)
