# Times taken under the sanitizers would mean nothing.
if(NOT RAPTOR_SANITIZE)
    find_package(benchmark REQUIRED)
    raptor_add_subfolders()
endif()
