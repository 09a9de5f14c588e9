# Compiler cache, linker, warnings and sanitizers for every target.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND CMAKE_HOST_UNIX AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness ccache refuses every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        ${CCACHE_PROGRAM})
endif()

find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND LINUX)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold RAPTOR_HAS_MOLD)
    if(RAPTOR_HAS_MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()

# Nothing is exported, which leaves the compiler free to inline and drop functions.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

set(CMAKE_COMPILE_WARNING_AS_ERROR ${RAPTOR_WERROR})
if(MSVC)
    add_compile_options(/W4 /permissive- /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports faults inside std::string, std::vector and std::optional that cannot happen.
    add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread -Wno-array-bounds
                        -Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_UNITY_BUILD)
    # GCC takes every file of a unity build for a header.
    add_compile_options(-Wno-subobject-linkage)
    # It would spend a tenth of its time on collecting its own garbage. The size is in KiB.
    add_compile_options(--param=ggc-min-heapsize=1500000)
endif()
if(MINGW)
    # A whole target has more sections than an ordinary object file of Windows can hold.
    add_compile_options(-Wa,-mbig-obj)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # Clang 19 reports the call that libstdc++ 12 makes to a deprecated function of its own in std::stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
endif()

if(RAPTOR_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
endif()

add_compile_definitions(RAPTOR_VERSION="${PROJECT_VERSION}" QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)
