#include "core/formats/folder/document_cache.h"

namespace passlens {

std::shared_ptr<const Document> DocumentCache::open(const QString& path, const JobControl& control)
{
    std::shared_ptr<const Document> document;
    std::shared_ptr<const Document> neighbour;
    {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_recent, [](const auto& one) { return one->file->hasChanged(); });
        const auto known = std::ranges::find(m_recent, path, &Document::path);
        document = known == m_recent.end() ? nullptr : *known;
        neighbour = m_recent.empty() ? nullptr : m_recent.front();
    }
    document = document ? document : openDocument(path, control, neighbour.get());

    const std::scoped_lock lock(m_mutex);
    std::erase(m_recent, document);
    m_recent.push_front(document);
    m_recent.resize(std::min(m_recent.size(), m_capacity));
    return document;
}

void DocumentCache::clear()
{
    const std::scoped_lock lock(m_mutex);
    m_recent.clear();
}

} // namespace passlens
