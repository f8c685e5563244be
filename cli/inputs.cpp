#include "cli/inputs.h"

#include "core/passes/passes.h"
#include "core/passes/swap/swap_stage.h"
#include "core/support/output_file.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "core/workspace/workspace.h"

#include <QFileInfo>
#include <spdlog/spdlog.h>

#include <ranges>

namespace passlens {
namespace {

/// The last of that name, or the one with that number.
const Stage* findStage(const Timeline& timeline, const std::optional<std::string>& wanted)
{
    const QString text = QString::fromStdString(wanted.value_or(""));
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    const auto found = std::ranges::find_if(std::views::reverse(timeline.stages), [&](const Stage& stage) {
        return !wanted || stage.name == text || (isNumber && stage.number == number);
    });
    return found == timeline.stages.rend() ? nullptr : &*found;
}

std::vector<Timeline> timelinesIn(const Arguments& arguments)
{
    const QString folder = QString::fromStdString(arguments.input);
    return findTimelines(folder, listDumps(folder));
}

Timeline chosenTimeline(const Arguments& arguments)
{
    QStringList names;
    for (Timeline& timeline : timelinesIn(arguments)) {
        names += timeline.name;
        if (arguments.timeline.value_or(timeline.name.toStdString()) == timeline.name.toStdString() &&
            findStage(timeline, arguments.stage)) {
            return std::move(timeline);
        }
    }
    const QString folder = QString::fromStdString(arguments.input);
    throw Error(arguments.timeline && !names.contains(QString::fromStdString(*arguments.timeline))
                    ? Tr::tr("%1: no timeline is named \"%2\". The timelines are: %3.")
                          .arg(folder, printable(*arguments.timeline), shortList(names, 20))
                    : Tr::tr("%1: there is no stage \"%2\". \"passlens info\" lists the names and numbers.")
                          .arg(folder, printable(arguments.stage.value_or(""))));
}

} // namespace

QStringList hiddenAttributes(const Arguments& arguments)
{
    return arguments.ignored | std::views::transform(QString::fromStdString) | std::ranges::to<QStringList>();
}

std::vector<Timeline> wantedTimelines(const Arguments& arguments)
{
    return arguments.timeline ? std::vector{chosenTimeline(arguments)} : timelinesIn(arguments);
}

QString chosenStage(const Arguments& arguments)
{
    return findStage(chosenTimeline(arguments), arguments.stage)->file.path;
}

void takeFromWorkspace(Arguments& arguments, bool wantsFolder)
{
    for (std::string* path : {&arguments.input, &arguments.second}) {
        if (!isWorkspacePath(QString::fromStdString(*path))) {
            continue;
        }
        const Workspace workspace = readWorkspace(QString::fromStdString(arguments.workspace = *path));
        for (const QString& notice : {workspace.notice, changeOfInput(workspace)}) {
            if (!notice.isEmpty()) {
                spdlog::warn("{}", notice.toStdString());
            }
        }
        const bool takesFolder = (wantsFolder || arguments.stage || arguments.timeline) && !workspace.folder.isEmpty();
        *path = (takesFolder ? workspace.folder : workspace.file).toStdString();
        arguments.savedOptions = workspace.work.pipeline.overrides;
        if (arguments.passes.empty()) {
            arguments.passes = workspace.work.pipeline.passes;
        }
    }
}

Pipeline pipelineFrom(const Arguments& arguments, const std::vector<std::string>& keysReadBesides)
{
    Pipeline pipeline{arguments.passes, arguments.savedOptions};
    for (const std::string& file : arguments.optionFiles) {
        addOverridesFromFile(pipeline.overrides, QString::fromStdString(file));
    }
    for (const std::string& option : arguments.options) {
        addOverride(pipeline.overrides, QString::fromStdString(option), QStringLiteral("--option"));
    }
    for (const std::string& key : unreadOptions(pipeline)) {
        if (!std::ranges::contains(keysReadBesides, key) && !arguments.savedOptions.contains(key)) {
            spdlog::warn("{}", Tr::tr("None of the passes given with --pass reads the option \"%1\"")
                                   .arg(printable(key))
                                   .toStdString());
        }
    }
    return pipeline;
}

std::shared_ptr<const Document> openInput(const Arguments& arguments)
{
    const QString path = QString::fromStdString(arguments.input);
    const QString input = arguments.second.empty() && (arguments.stage || arguments.timeline || QFileInfo(path).isDir())
                              ? chosenStage(arguments)
                              : path;
    const QString output = QString::fromStdString(arguments.output);
    refuseToOverwrite(input, output);
    refuseToOverwrite(QString::fromStdString(arguments.workspace), output);
    for (const std::string& file : arguments.optionFiles) {
        refuseToOverwrite(QString::fromStdString(file), output);
    }
    std::shared_ptr<const Document> document = openDocument(input);
    for (const Finding& finding : document->findings) {
        spdlog::warn("{}", finding.text.toStdString());
    }
    return document;
}

std::shared_ptr<const Trace> runOn(const Document& document, const Pipeline& pipeline)
{
    if (pipeline.has(swapSpacePassName)) {
        warnOfSwapStage(document);
    }
    return runPipeline(document.model, pipeline);
}

void warnOfSwapStage(const Document& document)
{
    if (const QString advice = swapStageAdvice(document.stage); !advice.isEmpty()) {
        spdlog::warn("{}", advice.toStdString());
    }
}

ExitStatus logFindings(const Trace& trace)
{
    for (const Finding& finding : trace.findings) {
        spdlog::warn("{}: {}", finding.id, finding.text.toStdString());
    }
    if (!trace.errorRule.empty()) {
        spdlog::error("{}: {}", trace.errorRule, trace.steps.back().text.toStdString());
    }
    return trace.succeeded() ? ExitStatus::Done : ExitStatus::Negative;
}

} // namespace passlens
