#pragma once

#include <QListView>

namespace passlens {

class FindingModel;
class Session;

/// Choosing a finding goes to its step and its nodes.
class FindingsPanel : public QListView {
    Q_OBJECT

public:
    explicit FindingsPanel(Session& session);

signals:
    /// `needAttention` if there are more warnings and errors than before.
    void listed(int count, bool needAttention);

private:
    void goTo(const QModelIndex& index);

    Session& m_session;
    FindingModel* m_model;
    int m_seriousCount = 0;
};

} // namespace passlens
