raptor_add_widgets(widgets_common FOLDERS kit commands document shared
    LINK core_disk core_design Qt6::Multimedia Qt6::Svg)
raptor_add_widgets(widgets_panels FOLDERS level enemies tiles music archive problems versions mods play playtest
    LINK widgets_common)

set(folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resources CONFIGURE_DEPENDS ${folder}/icons/*.svg)
qt_add_resources(widgets_common look PREFIX / BASE ${folder} FILES ${resources})
