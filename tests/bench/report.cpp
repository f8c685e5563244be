#include "tests/bench/report.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <algorithm>
#include <cstdio>
#include <map>
#include <print>
#include <stdexcept>
#include <vector>

namespace passlens::bench {
namespace {

struct Sheet {
    QString family;
    int nodes = 0;
    std::map<QString, double> values;
};

std::vector<Sheet>& sheets()
{
    static std::vector<Sheet> all;
    return all;
}

QString growthOf(const QString& measure, double value)
{
    Sheet& current = sheets().back();
    current.values[measure] = value;
    for (const Sheet& small : sheets()) {
        const double ratio = static_cast<double>(current.nodes) / small.nodes;
        if (small.family == current.family && ratio > 8 && ratio < 13 && small.values.contains(measure)) {
            return QString::asprintf("x%.1f", value / small.values.at(measure) * 10 / ratio);
        }
    }
    return {};
}

} // namespace

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double medianMilliseconds(const std::function<void()>& work)
{
    std::vector<double> times{millisecondsOf(work)};
    while (times.size() < 5 && times.front() < 500) {
        times.push_back(millisecondsOf(work));
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

std::optional<ProcessCost> costOfProcess(const QString& program, const QStringList& arguments, int limitSeconds)
{
    constexpr int timedOut = 124;
    ProcessCost cost;
    int status = 0;
    cost.milliseconds = medianMilliseconds([&] {
        // A child of this process would start with its peak memory, so GNU time stands between.
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start("time",
                      QStringList{"-q", "-f", "%M", "timeout", QString::number(limitSeconds), program} + arguments);
        const bool hasRun = process.waitForFinished(-1);
        status = process.exitCode();
        if (!hasRun || (status > 2 && status != timedOut)) {
            throw std::runtime_error(program.toStdString() +
                                     " failed under GNU time: " + process.readAllStandardError().toStdString());
        }
        QStringList lines = QString(process.readAllStandardError()).trimmed().split(u'\n');
        cost.peakMegabytes = lines.takeLast().toDouble() * 1024 / 1e6;
        cost.refusal = status == 2 ? lines.value(lines.size() - 1) : QString();
    });
    return status == timedOut ? std::nullopt : std::optional(cost);
}

ProcessCost costOfPassLens(const QStringList& arguments)
{
    return costOfProcess(QCoreApplication::applicationDirPath() + "/passlens", arguments).value();
}

void beginSubject(const QString& title, const QString& family, int nodes)
{
    sheets().push_back({family, nodes});
    std::println("\n{}", qPrintable(title));
}

void printRow(const QString& measure, double value, const char* unit, const QString& note)
{
    std::println("  {:46} {:9.1f} {:3} {:6} {}", qPrintable(measure), value, unit, qPrintable(growthOf(measure, value)),
                 qPrintable(note));
    std::fflush(stdout);
}

void printRow(const QString& measure, const ProcessCost& cost, const QString& note)
{
    printRow(measure, cost.milliseconds, "ms",
             QString::asprintf("%5.0f MB %-5s ", cost.peakMegabytes,
                               qPrintable(growthOf(measure + " memory", cost.peakMegabytes))) +
                 (cost.refusal.isEmpty() ? note : "refused: " + cost.refusal.section(": ", 2).left(50)));
}

} // namespace passlens::bench
