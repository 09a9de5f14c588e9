# Runs after the programs are installed. windeployqt brings Qt and its plug-ins, but not the libraries that they and we
# load.
set(folder "${CMAKE_INSTALL_PREFIX}")
file(GLOB programs "${folder}/*.exe")
execute_process(COMMAND "${windeployqt}" --no-translations --no-system-d3d-compiler --no-opengl-sw ${programs}
    COMMAND_ERROR_IS_FATAL ANY)

set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
# Qt's own libraries are found twice, beside the programs and for the plug-ins, which is no fault.
file(GLOB plugins "${folder}/*/*.dll")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} DIRECTORIES "${libraries}"
    PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "[/\\][Ss]ystem32[/\\]"
    RESOLVED_DEPENDENCIES_VAR needed CONFLICTING_DEPENDENCIES_PREFIX twice)
foreach(library IN LISTS needed)
    cmake_path(GET library FILENAME name)
    if(NOT EXISTS "${folder}/${name}")
        file(INSTALL "${library}" DESTINATION "${folder}")
    endif()
endforeach()
