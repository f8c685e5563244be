#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

/// One function for each subcommand. Each makes the kind of application object that it needs, and throws Error.
namespace passlens {

enum class ExitStatus {
    Done = 0,
    /// A pass failed or left an invalid graph, a budget was not met, or two graphs differ.
    Negative = 1,
    /// Bad usage, unreadable input or unwritable output.
    Trouble = 2,
};

/// The command line. A subcommand reads only the parts that it declares.
struct Arguments {
    std::string input;
    /// The one that `input` was taken from, if any.
    std::string workspace;
    /// The other file, or the node to follow.
    std::string second;
    std::optional<std::string> timeline;
    std::optional<std::string> stage;
    std::vector<std::string> ignored;
    std::optional<std::string> sample;
    std::string output;

    std::vector<std::string> passes;
    std::vector<std::string> options;
    std::vector<std::string> optionFiles;
    /// Those of the workspace.
    std::map<std::string, std::string, std::less<>> savedOptions;

    std::optional<int> step;
    std::optional<std::string> graph;
    std::optional<std::string> around;
    int hops = 2;
    std::optional<std::string> fold;
    std::optional<std::string> colour;
    std::vector<std::string> words;

    std::optional<std::string> addresses;
    std::optional<std::string> budget;
    std::optional<std::string> deviceSize;
    /// In GB/s.
    std::optional<double> bandwidth;

    bool isCondition = false;
    bool json = false;
    bool allSteps = false;
    bool hidesConstants = false;
    bool hidesControlEdges = false;
    bool isSideways = false;
    bool comparesSortModes = false;
};

ExitStatus windowCommand(const Arguments& arguments);
ExitStatus infoCommand(const Arguments& arguments);
ExitStatus runCommand(const Arguments& arguments);
ExitStatus exportCommand(const Arguments& arguments);
ExitStatus diffCommand(const Arguments& arguments);
ExitStatus historyCommand(const Arguments& arguments);
ExitStatus findCommand(const Arguments& arguments);
ExitStatus memoryCommand(const Arguments& arguments);
ExitStatus planCommand(const Arguments& arguments);

} // namespace passlens
