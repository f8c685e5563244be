#pragma once

#include "core/graph/finding.h"

#include <QFrame>

class QLabel;

namespace passlens {

/// Shows an error or a notice above the canvas until it is dismissed. Unlike a dialog, it leaves the window usable.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    MessageBar();

    void showError(const QString& message);
    void showNotice(const QString& message);
    QString text() const;

private:
    void present(const QString& message, Finding::Severity severity, QColor colour);

    QLabel* m_icon;
    QLabel* m_text;
};

} // namespace passlens
