file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(passlens_gui STATIC ${sources})
set_target_properties(passlens_gui PROPERTIES AUTOMOC ON)
target_link_libraries(passlens_gui PUBLIC passlens_core Qt6::Widgets)
target_precompile_headers(passlens_gui PRIVATE <QApplication> <QBoxLayout> <QLabel> <QPainter> <QTreeWidget> <QtEvents>
                          <functional> <map> <ranges> <stop_token> <unordered_map> <variant>)
