#pragma once

#include <QString>

class QAbstractItemView;

namespace passlens {

/// Shows `text` in the view while its model has no rows. The model must be set, and must stay.
void showHintWhenEmpty(QAbstractItemView& view, const QString& text);

} // namespace passlens
