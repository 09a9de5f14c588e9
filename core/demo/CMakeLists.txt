raptor_add_library(core_demo PCH std LINK core_sim)
