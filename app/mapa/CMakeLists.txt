find_package(CLI11 REQUIRED)

add_subdirectory(area)

add_executable(mapa-tool main.cpp)
target_link_libraries(mapa-tool PRIVATE mapa_area CLI11::CLI11)
raptor_use_pch(mapa-tool qt_core)
raptor_identify(mapa-tool "Converter for MAPA minimaps")
