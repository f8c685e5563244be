#pragma once

#include <QWidget>

class QListWidget;

namespace passlens {

class Session;

/// The passes of the pipeline, which the user can add, remove and put in any order.
class PassList : public QWidget {
    Q_OBJECT

public:
    explicit PassList(Session& session);

private:
    /// `edit` gets the passes and the current row, and returns the row that should then be current.
    void change(const QString& description, const std::function<int(std::vector<std::string>&, int)>& edit);
    void refresh();

    Session& m_session;
    QListWidget* m_list;
};

} // namespace passlens
