raptor_add_library(core_io PCH qt_core
    LINK core_project $<TARGET_NAME_IF_EXISTS:core_edit> $<TARGET_NAME_IF_EXISTS:core_convert> Qt6::Gui)
