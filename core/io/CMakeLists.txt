raptor_add_library(core_io PCH qt_core LINK core_audio core_convert core_edit core_project Qt6::Gui)
