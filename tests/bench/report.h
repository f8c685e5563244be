#pragma once

#include <QStringList>

#include <functional>
#include <optional>

namespace passlens::bench {

double millisecondsOf(const std::function<void()>& work);

/// The median of a few runs, or of one if that is slow.
double medianMilliseconds(const std::function<void()>& work);

struct ProcessCost {
    double milliseconds = 0;
    double peakMegabytes = 0;
    /// What it wrote to stderr, if it exited with status 2.
    QString refusal;
};

/// Of a whole process. Nothing if it takes longer than `limitSeconds`. Throws if it crashes.
std::optional<ProcessCost> costOfProcess(const QString& program, const QStringList& arguments, int limitSeconds = 600);
ProcessCost costOfPassLens(const QStringList& arguments);

/// The rows that follow are compared with those of an earlier subject of this family that has a tenth of the nodes.
void beginSubject(const QString& title, const QString& family, int nodes);
void printRow(const QString& measure, double value, const char* unit = "ms", const QString& note = {});
void printRow(const QString& measure, const ProcessCost& cost, const QString& note = {});

} // namespace passlens::bench
