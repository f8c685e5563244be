#include "tests/bench/report.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <algorithm>
#include <cstdio>

namespace passlens::bench {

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
    while (times.size() < 5 && times.front() < 2000) {
        times.push_back(millisecondsOf(work));
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

std::optional<double> processMilliseconds(const QString& program, const QStringList& arguments, int limitSeconds)
{
    bool ended = true;
    const double time = medianMilliseconds([&] {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start(program, arguments);
        if (!process.waitForFinished(1000 * limitSeconds) && process.state() == QProcess::Running) {
            ended = false;
            process.kill();
            process.waitForFinished();
        } else if (process.error() != QProcess::UnknownError || process.exitCode() > 1) {
            throw std::runtime_error(program.toStdString() +
                                     " failed: " + process.readAllStandardError().toStdString());
        }
    });
    return ended ? std::optional(time) : std::nullopt;
}

double passLensMilliseconds(const QStringList& arguments)
{
    return processMilliseconds(QCoreApplication::applicationDirPath() + "/passlens", arguments).value();
}

void printRow(const QString& measure, double value, const char* unit, const QString& note)
{
    std::printf("  %-44s %10.1f %-3s %s\n", qPrintable(measure), value, unit, qPrintable(note));
    std::fflush(stdout);
}

} // namespace passlens::bench
