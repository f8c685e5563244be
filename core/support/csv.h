#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <cstdint>

namespace passlens {

/// A cell that a spreadsheet takes for neither a formula nor a number.
inline QByteArray csvText(const QString& text)
{
    const bool isHarmless = text.isEmpty() || text.front().isLetter() || text.front() == u'_';
    return (isHarmless ? "\"" : "\"'") + text.toUtf8().replace('"', "\"\"") + '"';
}

inline QByteArray csvNumber(std::int64_t number)
{
    return QByteArray::number(static_cast<qlonglong>(number));
}

inline QByteArray csvRow(const QByteArrayList& cells)
{
    return cells.join(',') + "\r\n";
}

} // namespace passlens
