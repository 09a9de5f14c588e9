raptor_add_library(core_sim PCH std LINK core_project)
