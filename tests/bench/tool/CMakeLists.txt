raptor_add_program(bench_tool PCH qt_test LINK Qt6::Gui test_support benchmark::benchmark_main)
add_dependencies(bench_tool raptor-tool)
set_source_files_properties(ToolBench.cpp PROPERTIES COMPILE_DEFINITIONS RAPTOR_TOOL="$<TARGET_FILE:raptor-tool>")
