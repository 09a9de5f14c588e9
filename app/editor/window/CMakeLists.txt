raptor_add_widgets(editor_window LINK widgets_panels)

# The manual that F1 opens, and the reference that it links to.
set(folder ${PROJECT_SOURCE_DIR}/docs)
file(GLOB pages CONFIGURE_DEPENDS ${folder}/manual/*.md ${folder}/manual/images/*.png ${folder}/reference/*.md)
qt_add_resources(editor_window manual PREFIX /docs BASE ${folder} FILES ${pages})
