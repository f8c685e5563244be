#include "cli/application.h"
#include "cli/commands.h"
#include "core/support/error.h"

#include <CLI/CLI.hpp>
#include <spdlog/spdlog.h>

#include "cli/inputs.h"
#include "core/analysis/folding/fold_tree.h"
#include "gui/scene/colouring.h"
#include <csignal>
#include <iostream>

namespace passlens {
namespace {

using Command = ExitStatus (*)(const Arguments&);

class CommandLine {
public:
    CommandLine()
    {
        m_app.set_version_flag("--version", "PassLens " PASSLENS_VERSION);
        m_app.require_subcommand(0, 1);
        m_app.footer("Without a subcommand, the window opens.\nExit status: 0 done; 1 a pass failed or left an invalid "
                     "graph, a budget was not met, or graphs differ; 2 bad usage, input or output.");
        addVerbose(m_app);
        CLI::Option* path =
            m_app.add_option("PATH", m_arguments.input, "The graph, folder of dumps or workspace to open");
        m_app.add_option("--sample", m_arguments.sample, "Open a built-in sample instead")
            ->type_name("NAME")
            ->excludes(path);
        addPipeline(m_app);
        addStage(m_app);

        CLI::App& info = addCommand("info", "Print a file's format and counts, or a folder's stages", infoCommand);
        addTimeline(info);
        addIgnore(info);
        addJson(info);

        CLI::App& diff = addCommand("diff", "Compare two graphs", diffCommand);
        diff.add_option("OTHER", m_arguments.second, "The later graph")->required();
        diff.add_option("-o,--output", m_arguments.output, "Draw the difference: .svg, .png or .pdf")
            ->type_name("IMAGE");
        addIgnore(diff);
        addJson(diff);

        CLI::App& history = addCommand("history", "Follow a node through a folder's stages", historyCommand);
        history.add_option("NODE", m_arguments.second, "Its name in any stage")->required();
        history.add_flag("--first", m_arguments.isCondition,
                         "NODE is a condition, such as type:Cast; find where it first holds");
        addTimeline(history);
        addIgnore(history);
        addJson(history);

        CLI::App& run = addCommand("run", "Run passes, and print their steps and findings", runCommand);
        addPipeline(run);
        run.add_option("-o,--output", m_arguments.output, "Save the resulting graph as ge_proto text, or as PyPTO JSON")
            ->type_name("OUT");
        addStage(run);
        addJson(run);

        CLI::App& picture = addCommand("export", "Draw a graph", exportCommand);
        picture
            .add_option("-o,--output", m_arguments.output,
                        "The picture: .svg, .png, .pdf or .dot; or .html for the whole run")
            ->type_name("OUT")
            ->required();
        picture.add_option("--graph", m_arguments.graph, "Draw this subgraph instead of the root graph")
            ->type_name("NAME");
        CLI::Option* around =
            picture.add_option("--around", m_arguments.around, "Draw only the surroundings of this node")
                ->type_name("NODE");
        picture.add_option("--hops", m_arguments.hops, "How many edges away from that node to go (default: 2)")
            ->type_name("N")
            ->check(count())
            ->needs(around);
        addStage(picture);
        addPipeline(picture);
        picture.add_option("--step", m_arguments.step, "Draw the graph after this many steps (default: all)")
            ->type_name("N")
            ->check(count());
        picture
            .add_flag("--all-steps", m_arguments.allSteps, "Draw every step, as OUT-000.svg and so on")

            ->excludes("--step", "--graph", "--around");
        addLooks(picture);

        CLI::App& find = addCommand("find", "List the nodes that meet a condition", findCommand);
        find.add_option("WORD", m_arguments.words, "Such as softmax, /regex/, type:Conv*, size>1MiB or key=value")
            ->required();
        addStage(find);
        addJson(find);

        addMemoryCommands();
    }

    ExitStatus run(int argc, char** argv)
    {
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return m_app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::Trouble;
        }
        startLogging(m_verbose);
        if (m_command != windowCommand) {
            takeFromWorkspace(m_arguments, m_command == infoCommand || m_command == historyCommand);
        }
        if (m_arguments.passes.empty() && (m_command == runCommand || m_arguments.step || m_arguments.allSteps)) {
            throw Error(QStringLiteral("--pass is required, unless the input is a workspace that has passes."));
        }
        return m_command(m_arguments);
    }

private:
    static CLI::Validator count() { return CLI::Range(0, std::numeric_limits<int>::max()).description(""); }

    CLI::App& addCommand(const char* name, const char* summary, Command command)
    {
        CLI::App& app = *m_app.add_subcommand(name, summary);
        app.footer("");
        app.callback([this, command] { m_command = command; });
        app.add_option("PATH", m_arguments.input, "The graph, folder of dumps or workspace to read")->required();
        addVerbose(app);
        return app;
    }

    template <std::size_t Count>
    static CLI::Validator oneOf(const std::array<const char*, Count>& keys)
    {
        return CLI::IsMember(std::vector<std::string>(keys.begin(), keys.end()));
    }

    void addLooks(CLI::App& app)
    {
        for (CLI::Option* option :
             {app.add_flag("--fold{scope}", m_arguments.fold, "Draw groups as boxes; --fold=BY says which")
                  ->check(oneOf(foldKeys))
                  ->excludes("--around"),
              app.add_option("--colour", m_arguments.colour, "What the colours stand for")->check(oneOf(colourKeys)),
              app.add_flag("--hide-constants", m_arguments.hidesConstants, "Leave the constants out"),
              app.add_flag("--hide-control-edges", m_arguments.hidesControlEdges, "Leave the control edges out"),
              app.add_flag("--left-to-right", m_arguments.isSideways, "Instead of top down")}) {
            option->excludes("--all-steps");
        }
    }

    void addMemoryCommands()
    {
        CLI::App& memory = addCommand("memory", "Estimate the peak of device memory", memoryCommand);
        addPipeline(memory);
        memory.add_flag("--sort-modes", m_arguments.comparesSortModes, "Compare the peak under each sort mode");
        memory
            .add_option("--addresses", m_arguments.addresses,
                        "Chart the compiler's real addresses; NAME is the end of a space's name")
            ->type_name("[NAME]")
            ->expected(0, 1);

        CLI::App& plan = addCommand("plan", "Choose the swaps that lower the peak", planCommand);
        CLI::Option_group& goal = *plan.add_option_group("Goal");
        goal.add_option("--budget", m_arguments.budget, "The most for feature maps, such as 4GiB")->type_name("SIZE");
        goal.add_option("--device-size", m_arguments.deviceSize,
                        "The budget is what weights and variables leave of this")
            ->type_name("SIZE");
        goal.add_flag("--lowest")->description("As low as possible");
        goal.require_option(1);
        plan.add_option("--bandwidth", m_arguments.bandwidth, "For the transfer time, in GB/s (default: 25)")
            ->type_name("RATE")
            ->check(CLI::PositiveNumber.description(""));
        addOptions(plan);

        for (CLI::App* app : {&memory, &plan}) {
            app->add_option("-o,--output", m_arguments.output, "The chart: .svg, .png or .pdf; or .csv for its data")
                ->type_name("OUT");
            addStage(*app);
            addJson(*app);
        }
    }

    void addPipeline(CLI::App& app)
    {
        app.add_option("--pass", m_arguments.passes, "The passes to run, in order")->type_name("NAME");
        addOptions(app);
    }

    void addOptions(CLI::App& app)
    {
        app.add_option("--option", m_arguments.options, "Set a compile option; the default is what the dump recorded")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
        app.add_option("--option-file", m_arguments.optionFiles, "Read options from a file, one KEY=VALUE a line")
            ->type_name("FILE")
            ->allow_extra_args(false);
    }

    void addTimeline(CLI::App& app)
    {
        app.add_option("--timeline", m_arguments.timeline, "In a folder: the graph or function to take")
            ->type_name("NAME");
    }

    void addStage(CLI::App& app)
    {
        addTimeline(app);
        app.add_option("--stage", m_arguments.stage, "In a folder: the stage's name or number")->type_name("STAGE");
    }

    void addIgnore(CLI::App& app)
    {
        app.add_option("--ignore", m_arguments.ignored, "An attribute whose changes do not count; * is a wildcard")
            ->type_name("KEY")
            ->allow_extra_args(false);
    }

    void addJson(CLI::App& app) { app.add_flag("--json", m_arguments.json, "Print JSON instead of a table"); }
    void addVerbose(CLI::App& app)
    {
        app.add_flag_callback(
            "-v,--verbose", [this] { m_verbose = true; }, "Log what is being done, with timings");
    }

    CLI::App m_app{"A graph viewer and compiler-pass debugger for CANN.", "passlens"};
    Arguments m_arguments;
    Command m_command = windowCommand;
    bool m_verbose = false;
};

} // namespace
} // namespace passlens

int main(int argc, char** argv)
{
    using namespace passlens;
    std::signal(SIGXFSZ, SIG_IGN); // a file that outgrows its quota is then a write error like any other
    try {
        const ExitStatus status = CommandLine().run(argc, argv);
        if (!std::cout.flush()) {
            throw Error(QStringLiteral("The result cannot be written to standard output."));
        }
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        std::cerr << "passlens: " << error.what() << '\n';
        return static_cast<int>(ExitStatus::Trouble);
    }
}
