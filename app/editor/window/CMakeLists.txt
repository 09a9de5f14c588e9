raptor_add_widgets(editor_window core_demo
    widgets_level widgets_enemies widgets_tiles widgets_music widgets_archive
    widgets_problems widgets_versions widgets_mods widgets_play widgets_playtest)

# The manual that F1 opens, and the reference that it links to.
set(folder ${PROJECT_SOURCE_DIR}/docs)
file(GLOB pages CONFIGURE_DEPENDS ${folder}/manual/*.md ${folder}/manual/images/*.png ${folder}/reference/*.md)
qt_add_resources(editor_window manual PREFIX /docs BASE ${folder} FILES ${pages})
