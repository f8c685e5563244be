set(schema_dir ${CMAKE_CURRENT_BINARY_DIR}/schema)
file(MAKE_DIRECTORY ${schema_dir})
add_custom_command(
    OUTPUT ${schema_dir}/ge_ir.pb.cc ${schema_dir}/ge_ir.pb.h
    COMMAND protobuf::protoc --cpp_out=${schema_dir} -I ${CMAKE_CURRENT_SOURCE_DIR}/formats/ge ge_ir.proto
    DEPENDS formats/ge/ge_ir.proto
)
add_custom_target(passlens_schema_sources DEPENDS ${schema_dir}/ge_ir.pb.h)
add_library(passlens_schema STATIC ${schema_dir}/ge_ir.pb.cc)
target_include_directories(passlens_schema SYSTEM PUBLIC ${schema_dir})
target_link_libraries(passlens_schema PUBLIC protobuf::libprotobuf)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX /layout/worker/)
add_library(passlens_core STATIC ${sources})
target_include_directories(passlens_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(passlens_core PUBLIC Qt6::Core spdlog::spdlog PRIVATE passlens_schema ONNX::onnx ONNX::onnx_proto
    nlohmann_json::nlohmann_json PkgConfig::Cgraph)
target_precompile_headers(passlens_core PRIVATE <QCoreApplication> <QStringList> <algorithm> <functional> <map>
                          <memory> <ranges> <stop_token> <unordered_map> <variant>)

find_library(GRAPHVIZ_DOT_PLUGIN gvplugin_dot_layout HINTS ${Graphviz_libgvc_LIBDIR}/graphviz REQUIRED)
add_executable(passlens-layout layout/worker/main.cpp)
target_include_directories(passlens-layout PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(passlens-layout PRIVATE PkgConfig::Graphviz ${GRAPHVIZ_DOT_PLUGIN})
add_dependencies(passlens_core passlens-layout)
