#pragma once

#include "cli/commands.h"
#include "core/formats/document.h"
#include "core/formats/folder/timeline.h"
#include "core/passes/registry.h"

/// What several subcommands make of their arguments. All of these throw Error.
namespace passlens {

/// If the input is a workspace, puts its input in its place, and its pipeline where the arguments have none.
void takeFromWorkspace(Arguments& arguments, bool wantsFolder);

/// Warns of options that no pass reads, since those are mostly misspelt.
Pipeline pipelineFrom(const Arguments& arguments, const std::vector<std::string>& keysReadBesides = {});

QStringList hiddenAttributes(const Arguments& arguments);

/// Those of a folder: the one that --timeline names, or else all.
std::vector<Timeline> wantedTimelines(const Arguments& arguments);
/// The path of a folder's stage. By default it is the last one, of the longest timeline that has it.
QString chosenStage(const Arguments& arguments);

/// Opens the input, once it is clear that the output will not replace it, and logs the file's oddities.
std::shared_ptr<const Document> openInput(const Arguments& arguments);

/// Runs the pipeline, with a warning if the document's stage does not suit it.
std::shared_ptr<const Trace> runOn(const Document& document, const Pipeline& pipeline);

void warnOfSwapStage(const Document& document);

/// For a subcommand whose result is something else. Returns the status that the run calls for.
ExitStatus logFindings(const Trace& trace);

} // namespace passlens
