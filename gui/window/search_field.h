#pragma once

#include <QLineEdit>

class QLabel;

namespace passlens {

class Session;

/// Searches as the user types. Return goes to the next hit.
class SearchField : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchField(Session& session);

    bool event(QEvent* event) override;

signals:
    /// The user has pressed Esc.
    void left();

private:
    void showCount();

    Session& m_session;
    QLabel* m_count;
};

} // namespace passlens
