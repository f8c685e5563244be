#include "core/support/language.h"

#include <QCoreApplication>
#include <QTranslator>

namespace passlens {

void installTranslations()
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(QStringLiteral(":/translations/passlens_en.qm"))) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace passlens
