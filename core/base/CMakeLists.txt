raptor_add_library(core_base PCH std)
