#pragma once

#include <QLineEdit>
#include <QTimer>

namespace passlens {

/// Hands over what the user has typed at Return, on leaving the field, or after a pause.
inline void applyWhenTyped(QLineEdit& field, const std::function<void(const QString&)>& apply)
{
    const auto applyIfChanged = [&field, apply] {
        if (field.isModified()) {
            field.setModified(false);
            apply(field.text());
        }
    };
    auto* pause = new QTimer(&field);
    pause->setSingleShot(true);
    pause->setInterval(600);
    QObject::connect(&field, &QLineEdit::textEdited, pause, qOverload<>(&QTimer::start));
    QObject::connect(pause, &QTimer::timeout, &field, applyIfChanged);
    QObject::connect(&field, &QLineEdit::editingFinished, &field, applyIfChanged);
}

} // namespace passlens
