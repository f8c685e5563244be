#pragma once

#include "core/graph/model.h"

#include <QToolBar>

namespace passlens {

class Session;

/// The way from the root to the graph that is shown. Hidden while the file has only one graph.
class Breadcrumb : public QToolBar {
    Q_OBJECT

public:
    explicit Breadcrumb(Session& session);

private:
    void refresh();
    QAction* actionToEnter(GraphId graph, const QString& text, QObject* owner);

    Session& m_session;
    QList<QAction*> m_crumbs;
};

} // namespace passlens
