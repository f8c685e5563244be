#include "gui/panels/option_message.h"

#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/session/session.h"
#include "gui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace passlens {

OptionMessage::OptionMessage(Session& session, const std::string& key)
{
    setObjectName(QString::fromStdString(key) + " message");
    QLabel* cause = makeErrorLabel();
    auto* correct = new QPushButton;
    correct->setText(Tr::tr("Clear this field"));
    correct->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 4);
    layout->setSpacing(3);
    layout->addWidget(cause);
    layout->addWidget(correct);

    const auto refresh = [=, this, &session] {
        const std::optional<OptionError> error = session.isOpen() ? session.trace().optionError : std::nullopt;
        setHidden(!error || error->key != key);
        if (error) {
            const QString corrected = printable(error->corrected.value_or(""));
            cause->setText(breakable(error->cause));
            correct->setText(corrected.isEmpty() ? Tr::tr("Clear this field")
                                                 : Tr::tr("Use %1").arg(plainMenuText(corrected)));
            correct->setToolTip(plainToolTip(corrected));
            correct->setHidden(!error->corrected);
        }
    };
    connect(&session, &Session::traceChanged, this, refresh);
    connect(correct, &QPushButton::clicked, this, [&session, key] {
        session.setOption(key, session.trace().optionError->corrected, Tr::tr("Correct the option"));
    });
    hide();
    QMetaObject::invokeMethod(this, refresh, Qt::QueuedConnection); // showing it without a parent would open a window
}

} // namespace passlens
