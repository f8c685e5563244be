#pragma once

#include "core/graph/elements.h"
#include "core/workspace/workspace.h"

#include <QObject>

namespace passlens {

class Session;

/// What the user has written about nodes. Notes go by name, so they follow a node through runs and stages.
class Notes : public QObject {
    Q_OBJECT

public:
    explicit Notes(Session& session) : m_session(session) {}

    const std::map<NodeName, QString>& all() const { return m_notes; }
    void setAll(std::map<NodeName, QString> notes);

    /// Unlike the id, it means the same node in another run or stage.
    NodeName keyOf(NodeId node) const;
    /// Empty if the node has none.
    QString of(NodeId node) const;
    /// An empty text removes the note.
    void set(const NodeName& key, const QString& text);
    Elements annotatedNodes() const;

signals:
    void changed();

private:
    Session& m_session;
    std::map<NodeName, QString> m_notes;
};

} // namespace passlens
