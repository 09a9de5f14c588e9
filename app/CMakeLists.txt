raptor_add_subfolders()

add_custom_target(programs)
add_dependencies(programs raptor-tool mapa-tool)
if(RAPTOR_WINDOW)
    add_dependencies(programs raptor-editor)
endif()
