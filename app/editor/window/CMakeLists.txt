raptor_add_widgets(editor_window core_demo
    widgets_level widgets_enemies widgets_tiles widgets_music widgets_archive
    widgets_problems widgets_versions widgets_mods widgets_playtest)

# The manual that F1 opens: the index, the pages that it links to, and their pictures.
set(folder ${PROJECT_SOURCE_DIR}/docs)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/README.md)
file(READ ${folder}/README.md index)
string(REGEX MATCHALL "[a-z-]+\\.md" pages "${index}")
list(REMOVE_DUPLICATES pages)
list(TRANSFORM pages PREPEND ${folder}/)
file(GLOB pictures CONFIGURE_DEPENDS ${folder}/images/*.png)
qt_add_resources(editor_window manual PREFIX /manual BASE ${folder} FILES ${folder}/README.md ${pages} ${pictures})
