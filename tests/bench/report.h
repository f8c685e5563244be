#pragma once

#include <QString>
#include <QStringList>

#include <functional>
#include <optional>

namespace passlens::bench {

double millisecondsOf(const std::function<void()>& work);
/// The median of a few runs, or of one if that is slow.
double medianMilliseconds(const std::function<void()>& work);
/// Whole-process time. Nothing if the program takes longer than `limitSeconds`. Throws if it cannot do its work.
std::optional<double> processMilliseconds(const QString& program, const QStringList& arguments, int limitSeconds = 600);
double passLensMilliseconds(const QStringList& arguments);

void printRow(const QString& measure, double value, const char* unit = "ms", const QString& note = {});

} // namespace passlens::bench
