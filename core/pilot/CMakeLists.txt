find_package(Threads REQUIRED)

raptor_add_library(core_pilot PCH std LINK core_sim Threads::Threads)
