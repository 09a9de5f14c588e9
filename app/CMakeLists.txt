# The largest first, so that no processor waits for it at the end of a build.
foreach(folder tool mapa editor)
    add_subdirectory(${folder})
endforeach()

add_custom_target(programs)
add_dependencies(programs raptor-tool mapa-tool)
if(RAPTOR_WINDOW)
    add_dependencies(programs raptor-editor)
endif()
