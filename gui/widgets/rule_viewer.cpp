#include "gui/widgets/rule_viewer.h"

#include "core/support/language.h"
#include "core/support/tr.h"
#include "gui/scene/theme.h"

#include <QDialog>
#include <QFile>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace passlens {

QString pageOfRule(const std::string& pass, const std::string& rule)
{
    const std::string folder = isInterfaceChinese() ? ":/passes/zh-CN/" : ":/passes/";
    for (const std::string& name : {pass, std::string("ge-basics"), std::string("README")}) {
        QFile page(QString::fromStdString(folder + name + ".md"));
        if (page.open(QIODevice::ReadOnly) && page.readAll().contains(("- **" + rule + "**").c_str())) {
            return page.fileName();
        }
    }
    return {};
}

void showRule(QWidget& parent, const std::string& pass, const std::string& rule)
{
    delete parent.window()->findChild<QDialog*>(QStringLiteral("rules"));
    auto* dialog = new QDialog(parent.window());
    dialog->setObjectName(QStringLiteral("rules"));
    dialog->setWindowTitle(Tr::tr("%1, rule %2").arg(QString::fromStdString(pass), QString::fromStdString(rule)));
    dialog->resize(720, 560);
    auto* browser = new QTextBrowser;
    browser->document()->setDocumentMargin(16);
    browser->setSource(QUrl("qrc" + pageOfRule(pass, rule)), QTextDocument::MarkdownResource);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(browser);
    dialog->show();

    QTextEdit::ExtraSelection mark{
        browser->document()->find(QRegularExpression(u'^' + QString::fromStdString(rule) + "\\b"))};
    mark.cursor.movePosition(QTextCursor::StartOfBlock);
    browser->moveCursor(QTextCursor::End); // coming from below leaves the rule at the top
    browser->setTextCursor(mark.cursor);
    mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    mark.format.setBackground(Theme::current().tint(Theme::current().currentStep, 0.4));
    mark.format.setForeground(Theme::current().text);
    browser->setExtraSelections({mark});
}

} // namespace passlens
