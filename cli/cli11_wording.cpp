#include "cli/cli11_wording.h"

#include "core/support/tr.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace passlens {
namespace {

/// CLI11's layout of --help, with its own words translated.
class HelpFormatter : public CLI::Formatter {
public:
    HelpFormatter()
    {
        label("Usage", utf8(Tr::tr("Usage")));
        label("OPTIONS", utf8(Tr::tr("OPTIONS")));
        label("SUBCOMMAND", utf8(Tr::tr("SUBCOMMAND")));
        label("Positionals", utf8(Tr::tr("Positionals")));
        label("POSITIONALS", utf8(Tr::tr("Positionals"))); // as newer releases spell it
        label("Options", utf8(Tr::tr("Options")));
        label("REQUIRED", utf8(Tr::tr("REQUIRED")));
        label("Needs", utf8(Tr::tr("Needs")));
        label("Excludes", utf8(Tr::tr("Excludes")));
    }

    std::string make_group(std::string group, bool isPositional, std::vector<const CLI::Option*> options) const override
    {
        return Formatter::make_group(get_label(std::move(group)), isPositional, std::move(options));
    }

    /// CLI11 has no labels for the words around an option group.
    std::string make_help(const CLI::App* app, std::string name, CLI::AppFormatMode mode) const override
    {
        return utf8(QString::fromStdString(Formatter::make_help(app, std::move(name), mode))
                        .replace("Option Group", Tr::tr("Option Group"))
                        .replace(QRegularExpression("Exactly 1 of the following options (is|are) required"),
                                 Tr::tr("Exactly 1 of the following options is required")));
    }

    /// CLI11 pads by bytes, but a Chinese character has three of them and takes two columns.
    std::string make_option(const CLI::Option* option, bool isPositional) const override
    {
        const QString name =
            QString::fromStdString("  " + make_option_name(option, isPositional) + make_option_opts(option));
        const qsizetype width =
            name.size() + std::ranges::count_if(name, [](QChar c) { return c.script() == QChar::Script_Han; });
        const auto column = static_cast<qsizetype>(get_column_width());
        const QString gap = width < column ? QString(column - width, u' ') : u'\n' + QString(column, u' ');
        return utf8(name + gap) + make_option_desc(option) + '\n';
    }
};

/// CLI11 has no hook for the wording of its errors, so they are recognised by it. Any other is left as it is.
std::string translatedError(const std::string& message)
{
    // The first that fits counts, so the loosest come last. Some differ between releases.
    static constexpr std::array wordings{
        QT_TRANSLATE_NOOP("Tr", "The following argument was not expected: %1"),
        QT_TRANSLATE_NOOP("Tr", "The following arguments were not expected: %1"),
        QT_TRANSLATE_NOOP("Tr", "Exactly 1 option from [%1] is required"),
        QT_TRANSLATE_NOOP("Tr", "Exactly 1 option from [%1] is required and %2 were given"),
        QT_TRANSLATE_NOOP("Tr", "Exactly 1 option from [%1] is required but %2 were given"),
        QT_TRANSLATE_NOOP("Tr", "Could not convert: %1 = %2"),
        QT_TRANSLATE_NOOP("Tr", "%1: At least %2 required but received %3"),
        QT_TRANSLATE_NOOP("Tr", "%1: At Most %2 required but received %3"),
        QT_TRANSLATE_NOOP("Tr", "%1: Value %2 not in range %3 to %4"),
        QT_TRANSLATE_NOOP("Tr", "%1: Value %2 not in range [%3 - %4]"),
        QT_TRANSLATE_NOOP("Tr", "%1: %2 required %3 missing"),
        QT_TRANSLATE_NOOP("Tr", "%1: %2 not in %3"),
        QT_TRANSLATE_NOOP("Tr", "%1 is required"),
        QT_TRANSLATE_NOOP("Tr", "%1 requires %2"),
        QT_TRANSLATE_NOOP("Tr", "%1 excludes %2")};
    QString text = QString::fromStdString(message);
    for (const char* wording : wordings) {
        const QString pattern =
            QRegularExpression::escape(QString(wording)).replace(QRegularExpression(R"(\\%\d)"), "(.*?)");
        const QRegularExpression expression(pattern + u'$', QRegularExpression::CaseInsensitiveOption);
        if (QString translation = Tr::tr(wording); translation != wording && text.contains(expression)) {
            return utf8(text.replace(expression, translation.replace(u'%', u'\\'))); // %1 becomes the capture \1
        }
    }
    return message;
}

} // namespace

void translateWording(CLI::App& app)
{
    app.formatter(std::make_shared<HelpFormatter>());
    app.failure_message([](const CLI::App*, const CLI::Error& error) {
        return translatedError(error.what()) + '\n' + utf8(Tr::tr("Run with --help for more information.")) + '\n';
    });
    app.set_help_flag("-h,--help", utf8(Tr::tr("Print this help message and exit")));
}

} // namespace passlens
