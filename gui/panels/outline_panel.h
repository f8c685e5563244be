#pragma once

#include <QTreeView>

namespace passlens {

class OutlineModel;
class Session;

/// The folds as a tree. A branch is expanded exactly while its fold is open on the canvas.
class OutlinePanel : public QTreeView {
    Q_OBJECT

public:
    explicit OutlinePanel(Session& session);

private:
    void mirrorFolds();
    void mirrorSelection();
    void goTo(const QModelIndex& index);

    Session& m_session;
    OutlineModel* m_model;
    std::vector<QPersistentModelIndex> m_expanded;
    bool m_isMirroring = false;
};

} // namespace passlens
