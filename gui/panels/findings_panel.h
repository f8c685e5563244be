#pragma once

#include "core/graph/finding.h"

#include <QListWidget>

namespace passlens {

class Session;

/// The findings of the file and of the run. Choosing one goes to its step and its nodes.
class FindingsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Session& session);

signals:
    /// `needAttention` if there are more warnings and errors than before.
    void listed(int count, bool needAttention);

private:
    void refresh();
    void goTo(const QListWidgetItem* item);

    Session& m_session;
    std::vector<Finding> m_findings;
    std::ptrdiff_t m_seriousCount = 0;
};

} // namespace passlens
