raptor_add_library(core_render PCH std LINK core_sim)
