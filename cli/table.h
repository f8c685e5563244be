#pragma once

#include <QString>

#include <iostream>

namespace passlens {

inline void printLine(const QString& text)
{
    std::cout << text.toStdString() << '\n';
}

inline void printRow(const QString& label, const QString& value)
{
    printLine(label.leftJustified(14) + u' ' + value);
}

} // namespace passlens
