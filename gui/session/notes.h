#pragma once

#include "core/graph/elements.h"
#include "core/workspace/workspace.h"

#include <QObject>

namespace passlens {

class Session;

/// What the user has written about nodes. Notes go by the names in the shown file.
class Notes : public QObject {
    Q_OBJECT

public:
    explicit Notes(Session& session) : m_session(session) {}

    const std::map<NodeName, QString>& all() const { return m_notes; }
    void setAll(std::map<NodeName, QString> notes);

    /// Unlike the id, it means the same node in another run.
    NodeName keyOf(NodeId node) const;
    /// Empty if the node has none.
    QString of(NodeId node) const;
    /// An empty text removes the note.
    void set(const NodeName& key, const QString& text);
    Elements annotatedNodes() const;
    /// The notes take the names that their nodes have in another stage.
    void follow(const std::map<NodeName, NodeName>& renamed);

signals:
    void changed();

private:
    Session& m_session;
    std::map<NodeName, QString> m_notes;
};

} // namespace passlens
