#pragma once

#include "core/formats/document.h"

#include <deque>
#include <mutex>

namespace passlens {

/// Opens the stages of a timeline. Consecutive ones are mostly the same text, so each shares what it can with the one
/// opened before it, and the latest few are kept. Thread-safe.
class DocumentCache {
public:
    explicit DocumentCache(std::size_t capacity = 1) : m_capacity(capacity) {}

    /// Throws Error or Cancelled.
    std::shared_ptr<const Document> open(const QString& path, const JobControl& control = {});
    void clear();

private:
    std::size_t m_capacity;
    std::mutex m_mutex;
    /// The latest first.
    std::deque<std::shared_ptr<const Document>> m_recent;
};

} // namespace passlens
