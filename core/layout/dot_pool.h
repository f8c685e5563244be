#pragma once

#include "core/layout/worker/protocol.h"

#include <QString>

#include <chrono>
#include <condition_variable>
#include <deque>
#include <future>
#include <unordered_map>

class QProcess;
class QThread;

namespace passlens {

/// Long-lived Graphviz processes, one for each core, and the cache of what they have laid out. Thread-safe.
class DotPool {
public:
    struct Settings {
        QString program;
        /// For one piece. A worker that takes longer is killed and replaced.
        std::chrono::milliseconds timeLimit{10'000};
    };

    /// One request, shared by all who make it. It is dropped from the queue when nobody holds it any more.
    class Ticket {
    public:
        bool waitFor(std::chrono::milliseconds time) const
        {
            return m_reply.wait_for(time) == std::future_status::ready;
        }
        /// Waits for the reply, which is empty if the worker failed.
        const DotReply& reply() const { return m_reply.get(); }

    private:
        friend class DotPool;
        std::string m_request;
        std::size_t m_vertexCount = 0;
        std::promise<DotReply> m_promise;
        std::shared_future<DotReply> m_reply = m_promise.get_future();
    };

    /// Uses the worker that stands beside the running program.
    static Settings defaultSettings();

    explicit DotPool(Settings settings = defaultSettings());
    ~DotPool();

    /// Requests are served in the order that they come.
    std::shared_ptr<const Ticket> submit(const DotRequest& request);

private:
    void serve();
    std::shared_ptr<Ticket> takeNext();
    DotReply ask(QProcess& worker, const Ticket& ticket) const;
    void finish(const std::shared_ptr<Ticket>& ticket, DotReply reply);

    Settings m_settings;
    std::stop_source m_stop;
    std::mutex m_mutex;
    std::condition_variable_any m_wakeUp;
    std::deque<std::weak_ptr<Ticket>> m_queue;
    std::unordered_map<std::string, std::weak_ptr<Ticket>> m_tickets;
    /// Keeps the answered tickets alive, which makes m_tickets a cache.
    std::vector<std::shared_ptr<Ticket>> m_answered;
    std::vector<std::unique_ptr<QThread>> m_threads;
};

} // namespace passlens
