if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # Clang 19 reports the call that libstdc++ 12 makes to a deprecated function of its own in std::stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
endif()

raptor_add_subfolders()
