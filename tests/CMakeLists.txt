set(PASSLENS_CORPUS "" CACHE PATH "A folder of real files; the tests that read it are skipped without it")

find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_executable(passlens-tests ${tests} ${support})
set_target_properties(passlens-tests PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF) # lint needs no build
target_compile_definitions(passlens-tests PRIVATE PASSLENS_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
# Planning is tens of times slower under the sanitizers, so there these take fewer graphs than in a release build.
set_property(SOURCE core/analysis/plan_quality_test.cpp core/analysis/planner_test.cpp
             PROPERTY COMPILE_DEFINITIONS PASSLENS_IS_SANITIZED=$<BOOL:${PASSLENS_SANITIZE}>)
target_compile_options(passlens-tests PRIVATE -O0) # tests take longer to optimise than to run
target_link_libraries(passlens-tests PRIVATE passlens_cli passlens_schema ONNX::onnx ONNX::onnx_proto Qt6::Test rapidcheck)
target_precompile_headers(passlens-tests PRIVATE <QApplication> <QTest> <functional> <map> <stop_token> <variant>)
add_dependencies(passlens-tests passlens)

foreach(file ${tests})
    cmake_path(GET file STEM name)
    add_test(NAME ${name} COMMAND passlens-tests ${name})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT
        "PASSLENS_CORPUS=${PASSLENS_CORPUS};LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/data/leaks.supp:print_suppressions=0")
endforeach()

foreach(scale 1.5 2)
    add_test(NAME window_test_at_scale_${scale} COMMAND passlens-tests window_test)
    get_test_property(window_test ENVIRONMENT environment)
    set_tests_properties(window_test_at_scale_${scale} PROPERTIES ENVIRONMENT "${environment};QT_SCALE_FACTOR=${scale}")
endforeach()

add_subdirectory(bench)
add_subdirectory(fuzz)
