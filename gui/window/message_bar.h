#pragma once

#include <QFrame>

class QLabel;

namespace passlens {

/// Shows an error above the canvas until it is dismissed. Unlike a dialog, it leaves the window usable.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    MessageBar();

    void showError(const QString& message);
    QString text() const;

private:
    QLabel* m_text;
};

} // namespace passlens
