#pragma once

#include "gui/panels/inspector_rows.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace passlens {

class Session;

/// The ports, tensors and attributes of what is selected, as they are at the current step.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPanel(Session& session);

private:
    void refresh();
    void addRows(QTreeWidgetItem& parent, std::vector<InspectorRow> rows);

    Session& m_session;
    QLabel* m_title;
    QLabel* m_subtitle;
    QLabel* m_note;
    QTreeWidget* m_tree;
    Elements m_inspected;
};

} // namespace passlens
