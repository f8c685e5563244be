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
    // The root graph is renamed from stage to stage.
    const Model& model = m_session.trace().start;
    const GraphId graph = model.node(node).graph;
    return {graph == rootGraph ? std::string() : model.graph(graph).header.name, model.op(node).name};
}

} // namespace passlens
