#pragma once

#include "core/support/job_control.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace passlens {

/// Runs one piece of work at a time off the UI thread. Starting another makes the one before stale: it is asked to
/// stop, and nothing that it posts arrives any more.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Has a function run on the UI thread, unless the work is stale by then.
    using Post = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const JobControl&, const Post&)>;

    BackgroundJob();
    /// Waits for the work to notice that it should stop.
    ~BackgroundJob() override;

    void start(QString title, Work work);
    void cancel();

    bool isRunning() const { return m_running; }
    const QString& title() const { return m_title; }
    /// From 0 to 1.
    double progress() const { return *m_progress; }

signals:
    void runningChanged();
    /// The work threw. It comes after runningChanged().
    void failed(const QString& message);

private:
    void end();

    QThreadPool m_threads;
    std::stop_source m_stop;
    std::shared_ptr<std::atomic<double>> m_progress = std::make_shared<std::atomic<double>>();
    QString m_title;
    bool m_running = false;
};

/// Freeing a large graph would stall the window.
template <typename T>
void discardInBackground(T stale)
{
    QThreadPool::globalInstance()->start([owner = std::make_shared<T>(std::move(stale))] { *owner = {}; });
}

} // namespace passlens
