#pragma once

#include "core/trace/breakpoint.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace passlens {

class Session;

QString describeBreakpoint(const Breakpoint& breakpoint);

class BreakpointsPanel : public QWidget {
    Q_OBJECT

public:
    explicit BreakpointsPanel(Session& session);

private:
    Breakpoint::Kind chosenKind() const;
    void suggestValues();
    void add();
    void refresh();

    Session& m_session;
    QComboBox* m_kind;
    QComboBox* m_value;
    QListWidget* m_list;
};

} // namespace passlens
