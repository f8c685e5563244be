file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(passlens ${sources})
target_compile_definitions(passlens PRIVATE PASSLENS_VERSION="${PROJECT_VERSION}")
target_link_libraries(passlens PRIVATE passlens_gui CLI11::CLI11 nlohmann_json::nlohmann_json)
