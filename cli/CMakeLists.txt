file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX /main.cpp$)
add_library(passlens_cli STATIC ${sources})
target_compile_definitions(passlens_cli PUBLIC PASSLENS_VERSION="${PROJECT_VERSION}")
target_link_libraries(passlens_cli PUBLIC passlens_gui nlohmann_json::nlohmann_json)

add_executable(passlens main.cpp)
target_link_libraries(passlens PRIVATE passlens_cli CLI11::CLI11)
