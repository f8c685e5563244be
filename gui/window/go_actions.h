#pragma once

#include <QList>
#include <QObject>

class QAction;

namespace passlens {

class Session;

/// Back and forward, search hits, groups, and isolating a part.
class GoActions : public QObject {
    Q_OBJECT

public:
    explicit GoActions(Session& session);

    QAction* const back;
    QAction* const forward;
    QAction* const nextHit;
    QAction* const previousHit;
    QAction* const openFold;
    QAction* const closeFold;
    /// Around, upstream, downstream, and between two nodes.
    const QList<QAction*> isolate;
    QAction* const showWholeGraph;

private:
    /// `none` if the selection is not a closed fold; the open fold around the selection likewise.
    int selectedFold() const;
    int foldAroundSelection() const;
    void refresh();

    Session& m_session;
};

} // namespace passlens
