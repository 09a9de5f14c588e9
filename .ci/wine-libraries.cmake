# Debian has neither GoogleTest nor fmt for MinGW. This answers find_package with the source of one and the headers of
# the other.
include(FetchContent)

set(BUILD_GMOCK OFF CACHE BOOL "")
set(FETCHCONTENT_SOURCE_DIR_GTEST /usr/src/googletest)
set(FETCHCONTENT_SOURCE_DIR_FMT /usr/include/fmt)
foreach(library GTest fmt)
    FetchContent_Declare(${library} SYSTEM OVERRIDE_FIND_PACKAGE)
    FetchContent_MakeAvailable(${library})
endforeach()
target_compile_options(gtest PRIVATE -O0)

# /usr/include itself would bring Linux's C library.
file(COPY ${fmt_SOURCE_DIR} DESTINATION ${PROJECT_BINARY_DIR}/include)
add_library(fmt::fmt INTERFACE IMPORTED)
target_include_directories(fmt::fmt INTERFACE ${PROJECT_BINARY_DIR}/include)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
