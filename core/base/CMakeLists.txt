raptor_add_library(core_base PCH std)

if(WIN32)
    # Keeps the macros of windows.h from the other files.
    set_source_files_properties(Utf8Console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
