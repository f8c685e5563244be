#pragma once

#include <QString>

class QWidget;

namespace passlens {

/// The built-in page of docs/passes that has the rule or the finding, in the language of the interface. Empty if none
/// has.
QString pageOfRule(const std::string& pass, const std::string& rule);
/// Opens that page in a window of its own, with the rule marked.
void showRule(QWidget& parent, const std::string& pass, const std::string& rule);

} // namespace passlens
