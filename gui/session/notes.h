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

    /// Empty if the node has none. Setting an empty one removes it.
    QString of(NodeId node) const;
    void set(NodeId node, const QString& text);
    Elements annotatedNodes() const;

signals:
    void changed();

private:
    NodeName keyOf(NodeId node) const;

    Session& m_session;
    std::map<NodeName, QString> m_notes;
};

} // namespace passlens
