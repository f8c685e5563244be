#include "core/passes/sort_option.h"

#include "core/support/text.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

std::optional<int> numberIn(const std::optional<OptionValue>& option)
{
    bool isNumber = false;
    const int number = option ? QByteArray::fromStdString(option->text).toInt(&isNumber) : 0;
    return isNumber ? std::optional(number) : std::nullopt;
}

QString origin(const char* key, const OptionValue& value)
{
    const QString assignment = QLatin1String(key) + u'=' + printable(value.text);
    return value.recordedIn.empty()
               ? Tr::tr("you set %1").arg(assignment)
               : Tr::tr("the dump's %1 have %2").arg(QString::fromStdString(value.recordedIn), assignment);
}

} // namespace

SortChoice chooseSort(const Options& options)
{
    SortChoice choice;
    choice.settings.memoryPriority = options.text(memoryPolicyOption) == "MemoryPriority";
    const auto nameWithPolicy = [&] {
        const QString name = sortModeName(choice.settings.mode);
        return choice.settings.memoryPriority && choice.settings.mode <= SortMode::Dfs
                   ? Tr::tr("%1 with memory priority").arg(name)
                   : name;
    };

    const std::optional<OptionValue> sortMode = options.find(sortModeOption);
    if (const int mode = numberIn(sortMode).value_or(-1); mode >= 0 && mode <= static_cast<int>(SortMode::Stable)) {
        choice.settings.mode = static_cast<SortMode>(mode);
        choice.explanation = Tr::tr("%1, because %2.").arg(nameWithPolicy(), origin(sortModeOption, *sortMode));
        return choice;
    }

    const std::optional<OptionValue> runMode = options.find(runModeOption);
    if (const std::optional<int> mode = numberIn(runMode)) {
        choice.settings.mode = *mode >= 1 ? SortMode::Bfs : SortMode::Dfs;
        choice.explanation = (*mode >= 1 ? Tr::tr("%1, the default for training, because %2.")
                                         : Tr::tr("%1, the default for inference, because %2."))
                                 .arg(nameWithPolicy(), origin(runModeOption, *runMode));
    } else {
        choice.assumed = true;
        choice.explanation = Tr::tr("%1 is assumed, as the file records no mode. A training compile uses BFS and can "
                                    "give another result.")
                                 .arg(nameWithPolicy());
    }
    if (sortMode && !sortMode->text.empty()) {
        choice.explanation +=
            u' ' + Tr::tr("Although %1, GE knows only 0 to 3.").arg(origin(sortModeOption, *sortMode));
    }
    return choice;
}

QString sortModeName(SortMode mode)
{
    switch (mode) {
    case SortMode::Bfs:
        return Tr::tr("BFS");
    case SortMode::Dfs:
        return Tr::tr("DFS");
    case SortMode::ReverseDfs:
        return Tr::tr("Reverse DFS");
    case SortMode::Stable:
        break;
    }
    return Tr::tr("Stable reverse DFS");
}

} // namespace passlens
