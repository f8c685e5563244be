qt_add_library(passlens_translations OBJECT)
qt_add_lrelease(passlens_translations TS_FILES passlens_en.ts passlens_zh_CN.ts QM_FILES_OUTPUT_VARIABLE catalogues)
qt_add_resources(passlens_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
target_link_libraries(passlens_core INTERFACE $<TARGET_OBJECTS:passlens_translations>)
