raptor_add_widgets(widgets_kit core_files Qt6::Svg)

set(folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resources CONFIGURE_DEPENDS ${folder}/icons/*.svg)
qt_add_resources(widgets_kit look PREFIX / BASE ${folder} FILES ${resources})
