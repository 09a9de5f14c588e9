# Desktop integration, man pages and the Debian package.

set(data ${CMAKE_INSTALL_DATADIR})
if(RAPTOR_WINDOW)
    install(FILES linux/raptor-editor.desktop DESTINATION ${data}/applications)
    install(FILES linux/raptor-editor.xml DESTINATION ${data}/mime/packages)
    install(FILES linux/org.raptoreditor.editor.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/raptor-editor.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
endif()

function(raptor_install_gzipped source folder)
    cmake_path(GET source FILENAME name)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    execute_process(COMMAND gzip -9nc ${source} OUTPUT_FILE ${packed} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${packed} DESTINATION ${folder})
endfunction()

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/reference/man/*.1)
foreach(page IN LISTS pages)
    raptor_install_gzipped(${page} ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
raptor_install_gzipped(${CMAKE_CURRENT_LIST_DIR}/changelog ${docs})

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "Raptor Editor contributors <contributors@raptor-editor.invalid>")
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Edits the game's maps, enemies, tiles, music and texts, previews a level
frame for frame, and warns of what would crash the game. It comes with
a demo game of its own, and with none of Raptor's data.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see. From Debian 13 on, the SVG plug-ins are a package.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5), fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-image-formats-plugins)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland, dosbox")
