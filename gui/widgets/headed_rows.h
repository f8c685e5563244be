#pragma once

class QListView;

namespace passlens {

/// Shows each row's text up to its first QChar::LineSeparator as a bold heading, and wraps the rest below that.
void showHeadedRows(QListView& list);

} // namespace passlens
