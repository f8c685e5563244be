#include "cli/inputs.h"

#include "core/passes/passes.h"
#include "core/passes/swap/swap_stage.h"
#include "core/support/output_file.h"
#include "core/support/text.h"

#include <spdlog/spdlog.h>

namespace passlens {

Pipeline pipelineFrom(const Arguments& arguments)
{
    Pipeline pipeline{arguments.passes};
    for (const std::string& file : arguments.optionFiles) {
        addOverridesFromFile(pipeline.overrides, QString::fromStdString(file));
    }
    for (const std::string& option : arguments.options) {
        addOverride(pipeline.overrides, QString::fromStdString(option), QStringLiteral("--option"));
    }
    for (const std::string& key : unreadOptions(pipeline)) {
        spdlog::warn("None of the passes given with --pass reads the option \"{}\"", printable(key).toStdString());
    }
    return pipeline;
}

std::shared_ptr<const Document> openInput(const Arguments& arguments)
{
    const QString input = QString::fromStdString(arguments.input);
    const QString output = QString::fromStdString(arguments.output);
    refuseToOverwrite(input, output);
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
    if (const QString advice = swapStageAdvice(document.stage); !advice.isEmpty() && pipeline.has(swapSpacePassName)) {
        spdlog::warn("{}", advice.toStdString());
    }
    return runPipeline(document.model, pipeline);
}

} // namespace passlens
