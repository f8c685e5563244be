#include "gui/session/notes.h"

#include "gui/session/session.h"

namespace passlens {

void Notes::setAll(std::map<NodeName, QString> notes)
{
    m_notes = std::move(notes);
    emit changed();
}

QString Notes::of(NodeId node) const
{
    const auto found = m_notes.find(keyOf(node));
    return found == m_notes.end() ? QString() : found->second;
}

void Notes::set(const NodeName& key, const QString& text)
{
    m_notes[key] = text.trimmed();
    std::erase_if(m_notes, [](const auto& note) { return note.second.isEmpty(); });
    emit changed();
}

Elements Notes::annotatedNodes() const
{
    std::vector<NodeId> nodes;
    for (NodeId node = 0; !m_notes.empty() && node < m_session.model().nodeLimit(); ++node) {
        if (m_notes.contains(keyOf(node))) {
            nodes.push_back(node);
        }
    }
    return Elements(std::move(nodes));
}

NodeName Notes::keyOf(NodeId node) const
{
    return nodeNameOf(m_session.shown().fileModelOf(node), node);
}

void Notes::follow(const std::map<NodeName, NodeName>& renamed)
{
    std::map<NodeName, QString> notes;
    for (const auto& [key, text] : m_notes) {
        QString& note = notes[renamed.contains(key) ? renamed.at(key) : key];
        note += note.isEmpty() ? text : u'\n' + text;
    }
    if (notes != m_notes) {
        setAll(std::move(notes));
    }
}

} // namespace passlens
