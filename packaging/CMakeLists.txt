include(GNUInstallDirs)

install(TARGETS raptor-tool mapa-tool)
if(RAPTOR_WINDOW)
    install(TARGETS raptor-editor BUNDLE DESTINATION .)
endif()

set(docs ${CMAKE_INSTALL_DATADIR}/doc/raptor-editor)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${docs} PATTERN man EXCLUDE)

# Our licence and the libraries' notices, under the name that Debian expects.
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
file(READ NOTICES notices)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS NOTICES ${PROJECT_SOURCE_DIR}/LICENSE)
file(CONFIGURE OUTPUT copyright CONTENT "Raptor Editor\n\n@licence@\n@notices@" @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${docs})

set(CPACK_PACKAGE_NAME raptor-editor)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor for Raptor: Call of the Shadows")
set(CPACK_STRIP_FILES ON)
set(CPACK_GENERATOR ZIP)
if(LINUX)
    include(linux/Linux.cmake)
endif()
include(CPack)
