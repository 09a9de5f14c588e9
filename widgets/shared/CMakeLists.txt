raptor_add_widgets(widgets_shared widgets_document Qt6::Multimedia)
