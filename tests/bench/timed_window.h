#pragma once

#include "gui/canvas/canvas.h"
#include "gui/session/session.h"
#include "gui/window/main_window.h"
#include "tests/bench/report.h"

#include <QApplication>
#include <QThread>

namespace passlens::bench {

class TimedWindow {
public:
    TimedWindow()
    {
        m_window.resize(1920, 1080);
        m_window.show();
        QApplication::processEvents();
    }

    /// Until the result is painted.
    double time(const std::function<void()>& action)
    {
        return millisecondsOf([&] {
            m_longestStall = std::max(m_longestStall, millisecondsOf(action));
            do {
                QThread::usleep(session.job().isRunning() ? 200 : 0);
                m_longestStall = std::max(m_longestStall, millisecondsOf([] { QApplication::processEvents(); }));
            } while (session.job().isRunning());
        });
    }

    /// `pause` is the time that a user takes between two actions, in milliseconds.
    double percentile95(const std::function<void()>& action, int pause = 0)
    {
        std::vector<double> times(60);
        std::ranges::generate(times, [&] {
            QThread::msleep(pause);
            return time(action);
        });
        std::ranges::sort(times);
        return times[times.size() * 95 / 100];
    }

    Canvas& canvas() { return *m_window.findChild<Canvas*>(); }
    double longestStall() const { return m_longestStall; }

    Session session;

private:
    MainWindow m_window{session};
    double m_longestStall = 0;
};

} // namespace passlens::bench
