cmake_minimum_required(VERSION 4.4)
project(PassLens VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Toolchain.cmake)
include(CTest)

# Only protobuf's own description, where it has one, knows what else a program must link.
set(CMAKE_FIND_PACKAGE_PREFER_CONFIG ON)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets LinguistTools)
find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)
if(NOT TARGET ONNX::onnx) # older releases have no namespace
    add_library(ONNX::onnx ALIAS onnx)
    add_library(ONNX::onnx_proto ALIAS onnx_proto)
endif()
find_package(spdlog REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)
pkg_check_modules(Cgraph REQUIRED IMPORTED_TARGET libcgraph)
if(NOT PASSLENS_SANITIZE) # the sanitizers have an allocator of their own
    # glibc's keeps what each thread has once used, and is slower with the many small parts of a graph.
    pkg_check_modules(Jemalloc REQUIRED IMPORTED_TARGET jemalloc)
    link_libraries(PkgConfig::Jemalloc)
endif()

# The program finds its layout worker beside itself, and so do the tests.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_subdirectory(core)
add_subdirectory(gui)
add_subdirectory(cli)
add_subdirectory(resources)
add_subdirectory(translations)
include(cmake/Packaging.cmake)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
