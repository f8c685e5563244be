#include "core/passes/options.h"

#include "core/support/error.h"
#include "core/support/input_file.h"
#include "core/support/option_error.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <QTextStream>

#include <cmath>

namespace passlens {

Options::Options(const Model& model, OptionOverrides overrides)
    : m_recorded(model.graph(rootGraph).header.attributes), m_overrides(std::move(overrides))
{
}

std::optional<OptionValue> Options::find(std::string_view key) const
{
    if (const auto found = m_overrides.find(key); found != m_overrides.end()) {
        return OptionValue{found->second};
    }
    for (const char* scope : {"GraphOptions", "SessionOptions", "GlobalOptions"}) {
        const auto* record = m_recorded.get<Record>(scope);
        if (const auto* text = record ? record->members.get<std::string>(key) : nullptr) {
            return OptionValue{*text, scope};
        }
    }
    return std::nullopt;
}

std::string Options::text(std::string_view key) const
{
    return find(key).value_or(OptionValue()).text;
}

std::optional<std::int64_t> Options::integer(const std::string& key, std::int64_t least, std::int64_t most) const
{
    const QString value = QString::fromStdString(text(key));
    bool isInteger = false;
    const std::int64_t number = value.toLongLong(&isInteger);
    if (value.isEmpty() || (isInteger && number >= least && number <= most)) {
        return isInteger ? std::optional(number) : std::nullopt;
    }
    bool isNumber = false;
    const double nearest = std::clamp<double>(std::round(value.toDouble(&isNumber)), least, most);
    throw OptionError(key,
                      Tr::tr("\"%1\" is not a whole number from %2 to %3.")
                          .arg(printable(text(key)), QString::number(least), QString::number(most)),
                      isNumber && std::isfinite(nearest) ? std::optional(std::to_string(std::llround(nearest)))
                                                         : std::nullopt);
}

void addOverride(OptionOverrides& overrides, const QString& assignment, const QString& place)
{
    const qsizetype equals = assignment.indexOf(u'=');
    if (equals <= 0) {
        throw Error(Tr::tr("%1: expected KEY=VALUE, but found \"%2\".")
                        .arg(place, printable(assignment.left(80).toStdString())));
    }
    overrides[assignment.left(equals).trimmed().toStdString()] = assignment.mid(equals + 1).toStdString();
}

void addOverridesFromFile(OptionOverrides& overrides, const QString& path)
{
    const InputFile file(path);
    QTextStream stream(QByteArray::fromStdString(file.read(0, file.size())));
    QString line;
    for (int number = 1; stream.readLineInto(&line); ++number) {
        if (const QString content = line.trimmed(); !content.isEmpty() && !content.startsWith(u'#')) {
            addOverride(overrides, line, path + u':' + QString::number(number));
        }
    }
}

} // namespace passlens
