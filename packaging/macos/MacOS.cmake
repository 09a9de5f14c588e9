# The disk image: one bundle, which holds the tools, the manual and all the libraries.

# Homebrew's plug-ins name their libraries by relative paths, which lead nowhere once they are copied.
install(CODE "set(macdeployqt [[$<TARGET_FILE:Qt6::macdeployqt>]])
              set(libraries [[${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBS}]])
              set(bundle \"\${CMAKE_INSTALL_PREFIX}/${bundle}\")")
install(CODE [[
    execute_process(COMMAND "${macdeployqt}" "${bundle}" "-libpath=${libraries}"
        "-executable=${bundle}/Contents/MacOS/raptor-tool" "-executable=${bundle}/Contents/MacOS/mapa-tool"
        COMMAND_ERROR_IS_FATAL ANY)
    # Apple's processors run nothing unsigned, and rewriting the libraries' paths broke the signatures.
    execute_process(COMMAND codesign --force --deep --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
]])

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME raptor-editor-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DMG_VOLUME_NAME "Raptor Editor")
