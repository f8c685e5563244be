#pragma once

#include "gui/canvas/canvas.h"
#include "gui/session/memory_watch.h"
#include "gui/session/planning.h"
#include "gui/session/search.h"
#include "gui/window/main_window.h"
#include "tests/bench/report.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QThread>

#include <algorithm>

namespace passlens::bench {

class TimedWindow {
public:
    TimedWindow()
    {
        window.resize(1920, 1080);
        window.show();
        QApplication::processEvents();
    }

    /// Until `isDone` holds, by default until all work has ended, and the result is painted.
    double time(const std::function<void()>& action, const std::function<bool()>& isDone = {})
    {
        return millisecondsOf([&] {
            m_stall = std::max(m_stall, millisecondsOf(action));
            for (bool done = false; !done;) {
                done = isDone ? isDone() : isIdle();
                QThread::usleep(done ? 0 : 200);
                m_stall = std::max(m_stall, millisecondsOf([] { QApplication::processEvents(); }));
            }
        });
    }

    /// `pause` is the time that a user takes between two actions, in milliseconds.
    double percentile95(const std::function<void()>& action, int pause = 0, const std::function<bool()>& isDone = {})
    {
        std::vector<double> times;
        for (const QDeadlineTimer patience(pause > 0 ? 60'000 : 4000);
             times.size() < 40 && (times.size() < 5 || !patience.hasExpired());) {
            time([] {});
            QThread::msleep(pause);
            times.push_back(time(action, isDone));
        }
        std::ranges::sort(times);
        return times[times.size() * 95 / 100 - 1];
    }

    /// With the longest stall since the row before.
    void print(const QString& measure, double milliseconds)
    {
        printRow("window: " + measure, milliseconds, "ms", QString::asprintf("stall %.0f ms", m_stall));
        m_longestStall = std::max(m_longestStall, std::exchange(m_stall, 0));
    }

    Canvas& canvas() const { return *window.findChild<Canvas*>(); }
    double longestStall() const { return m_longestStall; }

    Session session;
    MainWindow window{session};

private:
    bool isIdle()
    {
        return !session.job().isRunning() && !session.search().isBusy() && !session.memory().isBusy() &&
               !session.planning().job().isRunning() && !window.isWriting();
    }

    double m_stall = 0;
    double m_longestStall = 0;
};

} // namespace passlens::bench
