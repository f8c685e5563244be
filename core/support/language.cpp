#include "core/support/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace passlens {

void installTranslations(const QLocale& locale)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const bool isChinese = locale.language() == QLocale::Chinese;
    const QString language = isChinese ? QStringLiteral("zh_CN") : QStringLiteral("en");
    for (const QString& stem : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
                                QStringLiteral(":/translations/passlens_")}) {
        if (auto* translator = new QTranslator(application); translator->load(stem + language)) {
            translator->setObjectName(language);
            QCoreApplication::installTranslator(translator);
        }
    }
}

bool isInterfaceChinese()
{
    const QCoreApplication* application = QCoreApplication::instance();
    return application != nullptr &&
           application->findChild<QTranslator*>(QStringLiteral("zh_CN"), Qt::FindDirectChildrenOnly) != nullptr;
}

} // namespace passlens
