if(NOT RAPTOR_SANITIZE OR NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
    return()
endif()

raptor_add_program(raptor-fuzz PCH qt_test
    LINK core_exchange core_demo mapa_area test_support)
target_link_options(raptor-fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(raptor-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# A pass of a few seconds over one of the targets in FuzzMain.cpp.
function(raptor_add_fuzz_pass target runs)
    add_test(NAME Fuzz.${target} COMMAND raptor-fuzz --target=${target} -seed=1 -runs=${runs} -verbosity=0)
    set_tests_properties(Fuzz.${target} PROPERTIES LABELS fuzz)
endfunction()

raptor_add_fuzz_pass(glb 1000)
raptor_add_fuzz_pass(map 60)
raptor_add_fuzz_pass(tables 60)
raptor_add_fuzz_pass(art 1000)
raptor_add_fuzz_pass(mus 300)
raptor_add_fuzz_pass(midi 1000)
raptor_add_fuzz_pass(wav 1000)
raptor_add_fuzz_pass(csv 500)
raptor_add_fuzz_pass(json 200)
raptor_add_fuzz_pass(storage 500)
raptor_add_fuzz_pass(story 300)
raptor_add_fuzz_pass(play 200)
raptor_add_fuzz_pass(mod 200)
raptor_add_fuzz_pass(mapa 1000)
