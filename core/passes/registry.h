#pragma once

#include "core/passes/options.h"
#include "core/passes/passes.h"
#include "core/trace/rewriter.h"

namespace passlens {

struct OptionChoice {
    std::string value;
    QString label;
};

struct OptionInfo {
    std::string key;
    QString label;
    QString help;
    /// Empty if the value is free text.
    std::vector<OptionChoice> choices;
    /// For a whole number: the largest one. The least is 0.
    std::optional<int> largest;
    /// What an empty field shows.
    QString placeholder;
};

struct PassInfo {
    std::string name;
    QString summary;
    std::vector<OptionInfo> options;
    PassFunction* run;
    bool actsOnPyPto = false;
};

/// It binds the shapes of the inputs before any pass runs, unless MultiBatchClonePass does that.
OptionInfo inputShapeInfo();

/// Every pass, with its texts in the current language.
std::vector<PassInfo> registeredPasses();
/// Throws Error, with the list of passes, if there is none of that name.
PassInfo passNamed(std::string_view name);

/// Passes in the order that they run, and the options that the user has set for them.
struct Pipeline {
    std::vector<std::string> passes;
    OptionOverrides overrides;

    bool has(std::string_view pass) const { return std::ranges::contains(passes, pass); }
    bool operator==(const Pipeline&) const = default;
};

/// The options that the user has set although none of the passes reads them.
std::vector<std::string> unreadOptions(const Pipeline& pipeline);

/// Runs the passes on a copy of the model, up to the first one that refuses.
std::shared_ptr<const Trace> runPipeline(const Model& model, const Pipeline& pipeline, const JobControl& control = {},
                                         GraphId graph = rootGraph);

} // namespace passlens
