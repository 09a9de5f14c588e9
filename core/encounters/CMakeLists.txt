raptor_add_library(core_encounters PCH std LINK core_check core_pilot)
