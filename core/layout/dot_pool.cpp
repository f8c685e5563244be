#include "core/layout/dot_pool.h"

#include "core/support/parallel.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QThread>
#include <spdlog/spdlog.h>

namespace passlens {
namespace {

constexpr std::size_t mostCachedPieces = 5000;
constexpr std::size_t mostWorkers = 16;
/// How long a wait may keep a thread from noticing that the pool is closing.
constexpr int waitSliceMs = 20;

void end(QProcess& worker)
{
    worker.kill();
    worker.waitForFinished();
}

} // namespace

DotPool::Settings DotPool::defaultSettings()
{
    return {QCoreApplication::applicationDirPath() + QStringLiteral("/passlens-layout")};
}

DotPool::DotPool(Settings settings) : m_settings(std::move(settings))
{
    for (std::size_t count = std::min(coreCount(), mostWorkers); count > 0; --count) {
        m_threads.emplace_back(QThread::create(&DotPool::serve, this))->start();
    }
}

DotPool::~DotPool()
{
    m_stop.request_stop();
    for (const std::unique_ptr<QThread>& thread : m_threads) {
        thread->wait();
    }
}

std::shared_ptr<const DotPool::Ticket> DotPool::submit(const DotRequest& request)
{
    std::string bytes = request.encode();
    const std::scoped_lock lock(m_mutex);
    std::weak_ptr<Ticket>& known = m_tickets[bytes];
    std::shared_ptr<Ticket> ticket = known.lock();
    if (!ticket) {
        known = ticket = std::make_shared<Ticket>();
        ticket->m_request = std::move(bytes);
        ticket->m_vertexCount = request.pitches.size();
        m_queue.push_back(ticket);
        m_wakeUp.notify_one();
    }
    return ticket;
}

void DotPool::serve()
{
    QProcess worker;
    worker.setProgram(m_settings.program);
    worker.setStandardErrorFile(QProcess::nullDevice());
    worker.start(); // now, so that it loads while the file is being read
    while (const std::shared_ptr<Ticket> ticket = takeNext()) {
        finish(ticket, ask(worker, *ticket));
    }
    end(worker);
}

std::shared_ptr<DotPool::Ticket> DotPool::takeNext()
{
    std::unique_lock lock(m_mutex);
    while (m_wakeUp.wait(lock, m_stop.get_token(), [this] { return !m_queue.empty(); }) && !m_stop.stop_requested()) {
        std::shared_ptr<Ticket> ticket = m_queue.front().lock();
        m_queue.pop_front();
        if (ticket) {
            return ticket;
        }
    }
    return nullptr;
}

DotReply DotPool::ask(QProcess& worker, const Ticket& ticket) const
{
    worker.waitForFinished(0); // notices a worker that was killed while idle
    if (worker.state() == QProcess::NotRunning) {
        worker.start();
    }
    DotReply reply(ticket.m_vertexCount);
    const auto replyBytes = static_cast<qint64>(std::span(reply).size_bytes());
    const QDeadlineTimer deadline(m_settings.timeLimit);
    if (worker.waitForStarted()) {
        worker.write(ticket.m_request.data(), std::ssize(ticket.m_request));
    }
    while (worker.bytesAvailable() < replyBytes) {
        if (worker.state() == QProcess::NotRunning || deadline.hasExpired()) {
            spdlog::warn("The layout worker {} failed: {}", m_settings.program.toStdString(),
                         deadline.hasExpired() ? "it ran out of time" : worker.errorString().toStdString());
        } else if (!m_stop.stop_requested()) {
            worker.waitForReadyRead(waitSliceMs);
            continue;
        }
        end(worker);
        return {};
    }
    worker.read(reinterpret_cast<char*>(reply.data()), replyBytes);
    return reply;
}

void DotPool::finish(const std::shared_ptr<Ticket>& ticket, DotReply reply)
{
    const std::scoped_lock lock(m_mutex);
    if (m_answered.size() >= mostCachedPieces) {
        m_answered.clear();
        std::erase_if(m_tickets, [](const auto& entry) { return entry.second.expired(); });
    }
    if (reply.empty()) {
        m_tickets.erase(ticket->m_request); // the next layout tries again
    } else {
        m_answered.push_back(ticket);
    }
    ticket->m_promise.set_value(std::move(reply));
}

} // namespace passlens
