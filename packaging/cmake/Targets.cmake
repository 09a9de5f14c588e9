# One folder is one target, made of every source file in it.

# In a unity build a target is one translation unit, so its files' private names must differ. With batches, which names
# clash would change whenever a file is added.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# A target is compiled with the options of its precompiled header. Code that uses Qt or GoogleTest spends its time in
# them, so it is optimised less and compiles a third faster.
function(raptor_optimise_like target pch)
    if(MSVC OR pch STREQUAL "std")
        return()
    elseif(RAPTOR_PLAIN_CORE)
        target_compile_options(${target} PRIVATE -O0)
    elseif(NOT RAPTOR_SANITIZE)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    elseif(NOT pch STREQUAL "qt_core")
        # The fuzzers explore neither the window nor the tests.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=fuzzer-no-link>)
    endif()
endfunction()

function(raptor_use_pch target pch)
    # Optimising under the sanitizers takes four times as long, and pays only where the tests spend their time.
    if(RAPTOR_SANITIZE AND target MATCHES "^core_(format|sound|sim|render|pilot|terrain|demo)$")
        target_compile_options(${target} PRIVATE -O1)
        if(target MATCHES "^core_(pilot|terrain|demo)$")
            target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=fuzzer-no-link>)
        endif()
    else()
        target_precompile_headers(${target} REUSE_FROM pch_${pch})
        raptor_optimise_like(${target} ${pch})
    endif()
endfunction()

# Defines a shared precompiled header, for the PCH argument of the functions below.
function(raptor_add_pch name)
    cmake_parse_arguments(ARG "" "" "HEADERS;LINK" ${ARGN})
    set(source ${PROJECT_BINARY_DIR}/pch/${name}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "")
    add_library(pch_${name} OBJECT EXCLUDE_FROM_ALL ${source})
    set_target_properties(pch_${name} PROPERTIES UNITY_BUILD OFF)
    raptor_optimise_like(pch_${name} ${name})
    target_link_libraries(pch_${name} PUBLIC fmt::fmt ${ARG_LINK})
    target_precompile_headers(pch_${name} PRIVATE
        <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <set> <span> <string>
        <unordered_map> <variant> <vector> <fmt/format.h> ${ARG_HEADERS})
endfunction()

function(raptor_configure_target target pch)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC fmt::fmt ${ARGN})
    raptor_use_pch(${target} ${pch})
endfunction()

# raptor_add_library(name PCH name [LINK targets...])
function(raptor_add_library name)
    cmake_parse_arguments(ARG "" "PCH" "LINK" ${ARGN})
    add_library(${name} STATIC)
    raptor_configure_target(${name} "${ARG_PCH}" ${ARG_LINK})
    # A library needs only its dependencies' headers, so it need not wait for their objects.
    set_target_properties(${name} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
endfunction()

# raptor_add_program(name PCH name [LINK targets...])
function(raptor_add_program name)
    cmake_parse_arguments(ARG "" "PCH" "LINK" ${ARGN})
    add_executable(${name})
    raptor_configure_target(${name} "${ARG_PCH}" ${ARG_LINK})
endfunction()

# A folder says by its precompiled header whether it needs Qt.
function(raptor_add_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        file(STRINGS ${list} needs_qt REGEX "PCH (qt|window)_")
        if(NOT (RAPTOR_PLAIN_CORE AND needs_qt))
            cmake_path(GET list PARENT_PATH folder)
            add_subdirectory(${folder})
        endif()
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

# raptor_add_widgets(name targets...): a library of Qt classes.
function(raptor_add_widgets name)
    raptor_add_library(${name} PCH widgets LINK Qt6::Widgets ${ARGN})
    # With the compiler's predefines, moc 6.4 fails on the C++20 parts of the standard headers.
    set_target_properties(${name} PROPERTIES
        AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF AUTOGEN_ORIGIN_DEPENDS OFF)
endfunction()
