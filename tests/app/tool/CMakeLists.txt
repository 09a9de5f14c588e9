raptor_add_test(test_app_tool PCH qt_test LINK Qt6::Gui GTest::gtest_main)
add_dependencies(test_app_tool raptor-tool)
target_compile_definitions(test_app_tool PRIVATE RAPTOR_TOOL="$<TARGET_FILE:raptor-tool>")
