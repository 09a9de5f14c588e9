# Times taken under the sanitizers would mean nothing.
if(NOT RAPTOR_SANITIZE)
    raptor_add_subfolders()
endif()
