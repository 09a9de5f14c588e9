find_package(GTest REQUIRED)
find_package(ZLIB REQUIRED)
include(GoogleTest)

add_compile_definitions(RAPTOR_SANITIZED=$<BOOL:${RAPTOR_SANITIZE}>)

raptor_add_pch(test LINK GTest::gtest HEADERS <filesystem> <gtest/gtest.h>)
if(NOT RAPTOR_PLAIN_CORE)
    raptor_add_pch(qt_test LINK GTest::gtest Qt6::Gui HEADERS
        <filesystem> <gtest/gtest.h> <QDir> <QFile> <QImage> <QString> <QTemporaryDir>)
endif()

if(RAPTOR_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
    # Its definitions name the current folder, so that no two folders could share a precompiled header.
    set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
    raptor_add_pch(window_test LINK GTest::gtest Qt6::Widgets Qt6::Test HEADERS
        <filesystem> <gtest/gtest.h> <QTemporaryDir> ${RAPTOR_WIDGET_HEADERS})
endif()

# raptor_add_test(name [SERIAL] PCH name [FOLDERS names...] [LINK targets...]); link GTest::gtest_main or bring a main().
# SERIAL tests have the machine to themselves.
function(raptor_add_test name)
    cmake_parse_arguments(ARG SERIAL "" "" ${ARGN})
    raptor_add_program(${name} ${ARG_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PRIVATE test_support)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES RUN_SERIAL ${ARG_SERIAL})
endfunction()

if(RAPTOR_PLAIN_CORE)
    foreach(folder support core layers windows)
        add_subdirectory(${folder})
    endforeach()
else()
    raptor_add_subfolders()
endif()
