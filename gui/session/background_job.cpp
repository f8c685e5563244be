#include "gui/session/background_job.h"

#include "core/support/tr.h"

namespace passlens {

BackgroundJob::BackgroundJob()
{
    m_threads.setMaxThreadCount(4); // so that new work need not wait for stale work to wind down
}

BackgroundJob::~BackgroundJob()
{
    m_stop.request_stop();
    m_threads.waitForDone();
}

void BackgroundJob::start(QString title, Work work)
{
    std::exchange(m_stop, {}).request_stop();
    m_progress = std::make_shared<std::atomic<double>>();
    m_title = std::move(title);
    m_running = true;

    const JobControl control{m_stop.get_token(), [progress = m_progress](double finished) { *progress = finished; }};
    const Post post = [this, stop = control.stop](std::function<void()> function) {
        QMetaObject::invokeMethod(
            this,
            [stop, function = std::move(function)] {
                if (!stop.stop_requested()) {
                    function();
                }
            },
            Qt::QueuedConnection);
    };
    m_threads.start([this, control, post, work = std::move(work)] {
        QString failure;
        try {
            work(control, post);
        } catch (const std::bad_alloc&) {
            failure = Tr::tr("There is not enough memory.");
        } catch (const std::exception& error) { // Cancelled too, whose message never arrives
            failure = QString::fromUtf8(error.what());
        }
        post([this, failure] {
            end();
            if (!failure.isEmpty()) {
                emit failed(failure);
            }
        });
    });
    emit runningChanged();
}

void BackgroundJob::cancel()
{
    m_stop.request_stop();
    end();
}

void BackgroundJob::end()
{
    if (std::exchange(m_running, false)) {
        emit runningChanged();
    }
}

} // namespace passlens
