#pragma once

#include <QString>

class QAbstractItemView;
class QLabel;

namespace passlens {

/// Shows `text` in the view while its model has no rows. The model must be set, and must stay.
QLabel* showHintWhenEmpty(QAbstractItemView& view, const QString& text);

} // namespace passlens
