file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* samples/*)
qt_add_library(passlens_resources OBJECT)
qt_add_resources(passlens_resources resources PREFIX / FILES ${files})
target_link_libraries(passlens_gui INTERFACE $<TARGET_OBJECTS:passlens_resources>)
