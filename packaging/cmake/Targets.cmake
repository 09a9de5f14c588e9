# A target is made of every source file in its folders.

# In a unity build a target is one translation unit, so its files' private names must differ. With batches, which names
# clash would change whenever a file is added. Most of a unit's time goes into the templates that all units use, so a few
# large units take half the time of one for each folder.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Such a unit takes about 2 GB, and more of them than processors gain nothing.
cmake_host_system_information(RESULT machine QUERY NUMBER_OF_LOGICAL_CORES TOTAL_PHYSICAL_MEMORY)
list(POP_FRONT machine cores mebibytes)
math(EXPR jobs "${mebibytes} / 3000 + 1")
if(jobs GREATER cores)
    set(jobs ${cores})
endif()
if(CMAKE_UNITY_BUILD)
    set_property(GLOBAL APPEND PROPERTY JOB_POOLS units=${jobs})
    set(CMAKE_JOB_POOL_COMPILE units)
endif()

# Only FAST code, where the programs and the tests spend their time, is fully optimised. That takes half as long again,
# and under the sanitizers four times as long. Only FUZZED code shows the fuzzers their way.
function(raptor_optimise target is_fast is_fuzzed)
    if(MSVC)
        return()
    elseif(RAPTOR_SANITIZE)
        target_compile_options(${target} PRIVATE $<${is_fast}:-O1>
            $<$<AND:${is_fuzzed},$<CXX_COMPILER_ID:Clang>>:-fsanitize=fuzzer-no-link>)
    else()
        target_compile_options(${target} PRIVATE $<$<AND:$<NOT:${is_fast}>,$<CONFIG:Release>>:-O1>)
    endif()
endfunction()

function(raptor_use_pch target pch)
    target_precompile_headers(${target} REUSE_FROM pch_${pch})
    raptor_optimise(${target} 0 0)
endfunction()

# Defines a shared precompiled header, for the PCH argument of the functions below.
function(raptor_add_pch name)
    cmake_parse_arguments(ARG "" "" "HEADERS;LINK" ${ARGN})
    set(source ${PROJECT_BINARY_DIR}/pch/${name}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "")
    add_library(pch_${name} OBJECT EXCLUDE_FROM_ALL ${source})
    set_target_properties(pch_${name} PROPERTIES UNITY_BUILD OFF)
    raptor_optimise(pch_${name} 0 0)
    target_link_libraries(pch_${name} PUBLIC fmt::fmt ${ARG_LINK})
    target_precompile_headers(pch_${name} PRIVATE
        <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <set> <span> <string>
        <unordered_map> <variant> <vector> <fmt/format.h> ${ARG_HEADERS})
endfunction()

function(raptor_configure_target target)
    cmake_parse_arguments(ARG "FAST;FUZZED" "PCH" "FOLDERS;LINK" ${ARGN})
    if(NOT ARG_FOLDERS)
        set(ARG_FOLDERS ${CMAKE_CURRENT_SOURCE_DIR})
    endif()
    foreach(folder IN LISTS ARG_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC fmt::fmt ${ARG_LINK})
    raptor_optimise(${target} $<BOOL:${ARG_FAST}> $<BOOL:${ARG_FUZZED}>)
    # Clang refuses a header that was precompiled with other sanitizers.
    if(ARG_PCH AND NOT (ARG_FUZZED AND RAPTOR_SANITIZE))
        target_precompile_headers(${target} REUSE_FROM pch_${ARG_PCH})
    elseif(NOT CMAKE_UNITY_BUILD AND NOT RAPTOR_SANITIZE)
        target_precompile_headers(${target} REUSE_FROM pch_std)
    endif()
endfunction()

# raptor_add_library(name [FAST] [FUZZED] [PCH name] [FOLDERS names...] [LINK targets...])
# Without FOLDERS it is made of the current one.
function(raptor_add_library name)
    add_library(${name} STATIC)
    raptor_configure_target(${name} ${ARGN})
    # A library needs only its dependencies' headers, so it need not wait for their objects.
    set_target_properties(${name} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
endfunction()

# Takes what raptor_add_library takes.
function(raptor_add_program name)
    add_executable(${name})
    raptor_configure_target(${name} ${ARGN})
endfunction()

function(raptor_add_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# GCC accepts a precompiled header only when it was built with the same position-independence flag.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})

raptor_add_pch(std)
if(NOT RAPTOR_PLAIN_CORE)
    raptor_add_pch(qt_core LINK Qt6::Gui HEADERS
        <QByteArray> <QDateTime> <QDir> <QFile> <QFileInfo> <QImage> <QJsonArray> <QJsonDocument>
        <QJsonObject> <QString> <QStringList>)
endif()

if(RAPTOR_WINDOW)
    set(RAPTOR_WIDGET_HEADERS
        <QAbstractScrollArea> <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog>
        <QDialogButtonBox> <QFormLayout> <QHeaderView> <QKeyEvent> <QLabel> <QLineEdit> <QListWidget> <QMenu>
        <QPainter> <QPointer> <QPushButton> <QScrollBar> <QSettings> <QSpinBox> <QSplitter> <QTableView> <QTimer>
        <QToolBar> <QToolButton> <QTreeWidget>)
    raptor_add_pch(widgets LINK Qt6::Widgets HEADERS ${RAPTOR_WIDGET_HEADERS})
endif()

# A library of Qt classes. Takes FOLDERS, then LINK.
function(raptor_add_widgets name)
    raptor_add_library(${name} PCH widgets ${ARGN} Qt6::Widgets)
    # AUTOMOC would read Qt's headers again for each of ours, and keep what it makes out of the unity build.
    get_target_property(headers ${name} SOURCES)
    list(FILTER headers INCLUDE REGEX "\\.h$")
    qt_wrap_cpp(mocs ${headers} OPTIONS --no-notes)
    target_sources(${name} PRIVATE ${mocs})
    # As a part of the library, moc would wait until all that it links to is built.
    add_custom_target(${name}_moc DEPENDS ${mocs})
    add_dependencies(${name} ${name}_moc)
endfunction()
