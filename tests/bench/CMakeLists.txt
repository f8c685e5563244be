file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(passlens-bench ${sources} ../support/workloads.cpp)
target_link_libraries(passlens-bench PRIVATE passlens_cli passlens_schema ONNX::onnx ONNX::onnx_proto CLI11::CLI11)
add_dependencies(passlens-bench passlens)
