raptor_add_library(core_edit PCH std LINK core_project)
