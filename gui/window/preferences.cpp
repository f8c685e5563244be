#include "gui/window/preferences.h"

#include "core/support/language.h"
#include "core/support/tr.h"
#include "gui/scene/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>

namespace passlens {
namespace {

constexpr const char* themeKey = "theme";
constexpr const char* languageKey = "language";

QPalette paletteFor(const Theme& theme)
{
    const QColor window = theme.tint(theme.text, 0.07);
    QPalette palette(theme.tint(theme.text, theme.isDark ? 0.13 : 0.05), window);
    palette.setColor(QPalette::Disabled, QPalette::Light, window); // or disabled text would be etched
    palette.setColor(QPalette::Base, theme.background);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, theme.background);
    palette.setColor(QPalette::Highlight, theme.selection);
    palette.setColor(QPalette::HighlightedText, theme.background);
    palette.setColor(QPalette::Link, theme.selection);
    palette.setColor(QPalette::PlaceholderText, theme.tint(theme.text, 0.55));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.tint(theme.text, 0.42));
    }
    return palette;
}

void applyTheme()
{
    // A palette with nothing set goes back to the system's.
    const QString theme = QSettings().value(themeKey).toString();
    QPalette system;
    system.setResolveMask(0);
    QApplication::setPalette(theme == u"dark"    ? paletteFor(Theme::dark())
                             : theme == u"light" ? paletteFor(Theme::light())
                                                 : system);
}

void addChoices(QMenu& menu, const char* key, const QList<std::pair<QString, QString>>& choices,
                const std::function<void()>& apply)
{
    auto* group = new QActionGroup(&menu);
    for (const auto& choice : choices) {
        QAction* action = group->addAction(menu.addAction(choice.second, &menu, [key, value = choice.first, apply] {
            QSettings().setValue(key, value);
            apply();
        }));
        action->setCheckable(true);
        action->setChecked(QSettings().value(key).toString() == choice.first);
    }
}

} // namespace

void applyPreferences()
{
    applyTheme();
    const QString language = QSettings().value(languageKey).toString();
    installTranslations(language.isEmpty() ? QLocale::system() : QLocale(language));
}

void addPreferenceMenus(QMenu& menu, const std::function<void()>& reopen)
{
    addChoices(*menu.addMenu(Tr::tr("&Theme")), themeKey,
               {{"", Tr::tr("System")}, {"light", Tr::tr("Light")}, {"dark", Tr::tr("Dark")}}, applyTheme);
    // Each language is named in itself, for those who cannot read the current one.
    addChoices(*menu.addMenu(Tr::tr("Lan&guage")), languageKey,
               {{"", Tr::tr("System")}, {"en", "English"}, {"zh_CN", "简体中文"}}, reopen);
}

} // namespace passlens
