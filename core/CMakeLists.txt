raptor_add_subfolders()
