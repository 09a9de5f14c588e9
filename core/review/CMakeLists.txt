raptor_add_library(core_review PCH std LINK core_merge)
