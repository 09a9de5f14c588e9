raptor_add_library(core_mapa PCH std LINK core_format)
