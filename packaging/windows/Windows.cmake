# The installer and the zip, each with all the libraries that the programs load.

# The compiler's folder is where MSYS2 keeps every library.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH libraries)
install(CODE "set(windeployqt [[$<TARGET_FILE:Qt6::windeployqt>]])
              set(libraries [[${libraries}]])
              set(CMAKE_OBJDUMP [[${CMAKE_OBJDUMP}]])")
install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/AddLibraries.cmake)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_FILE_NAME raptor-editor-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_VENDOR ${RAPTOR_PUBLISHER})
set(CPACK_PACKAGE_INSTALL_DIRECTORY "Raptor Editor")
set(CPACK_PACKAGE_EXECUTABLES raptor-editor "Raptor Editor")
set(CPACK_RESOURCE_FILE_LICENSE ${CMAKE_CURRENT_BINARY_DIR}/copyright)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_INSTALLED_ICON_NAME raptor-editor.exe)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/raptor-editor.ico)
set(CPACK_NSIS_MUI_UNIICON ${CPACK_NSIS_MUI_ICON})

# A double click on a mod opens the editor.
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX "Software\Classes\.rapmod" "" "RaptorEditor.Mod"
    WriteRegStr SHCTX "Software\Classes\.rapmodx" "" "RaptorEditor.Mod"
    WriteRegStr SHCTX "Software\Classes\RaptorEditor.Mod" "" "Raptor mod"
    WriteRegStr SHCTX "Software\Classes\RaptorEditor.Mod\DefaultIcon" "" "$INSTDIR\raptor-editor.exe,0"
    WriteRegStr SHCTX "Software\Classes\RaptorEditor.Mod\shell\open\command" "" '"$INSTDIR\raptor-editor.exe" "%1"'
]])
# The extensions' keys stay, since another program may have taken them since. Windows ignores one that leads nowhere.
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[DeleteRegKey SHCTX "Software\Classes\RaptorEditor.Mod"]])
