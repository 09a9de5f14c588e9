raptor_add_library(core_check PCH std LINK core_sim core_edit core_sound)
