raptor_add_test(test_app_mapa PCH qt_test LINK mapa_area GTest::gtest_main)
add_dependencies(test_app_mapa mapa-tool)
set_source_files_properties(MapaToolTest.cpp PROPERTIES COMPILE_DEFINITIONS MAPA_TOOL="$<TARGET_FILE:mapa-tool>")
