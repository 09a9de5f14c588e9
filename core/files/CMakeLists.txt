raptor_add_library(core_files PCH qt_core LINK core_render Qt6::Gui)
