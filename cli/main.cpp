#include "cli/application.h"
#include "cli/cli11_wording.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "core/analysis/folding/fold_tree.h"
#include "core/support/error.h"
#include "core/support/tr.h"
#include "gui/scene/colouring.h"

#include <CLI/CLI.hpp>

#include <csignal>
#include <iostream>

namespace passlens {
namespace {

using Command = ExitStatus (*)(const Arguments&);

class CommandLine {
public:
    CommandLine()
    {
        translateWording(m_app);
        m_app.set_version_flag("--version", "PassLens " PASSLENS_VERSION,
                               utf8(Tr::tr("Display program version information and exit")));
        m_app.require_subcommand(0, 1);
        m_app.footer(utf8(
            Tr::tr("Without a subcommand, the window opens.\nExit status: 0 done; 1 a pass failed or left an invalid "
                   "graph, a budget was not met, or graphs differ; 2 bad usage, input or output.")));
        addVerbose(m_app);
        CLI::Option* path = m_app.add_option("PATH", m_arguments.input,
                                             utf8(Tr::tr("The graph, folder of dumps or workspace to open")));
        m_app.add_option("--sample", m_arguments.sample, utf8(Tr::tr("Open a built-in sample instead")))
            ->type_name("NAME")
            ->excludes(path);
        addPipeline(m_app);
        addStage(m_app);

        CLI::App& info =
            addCommand("info", utf8(Tr::tr("Print a file's format and counts, or a folder's stages")), infoCommand);
        addTimeline(info);
        addIgnore(info);
        addJson(info);

        CLI::App& diff = addCommand("diff", utf8(Tr::tr("Compare two graphs")), diffCommand);
        diff.add_option("OTHER", m_arguments.second, utf8(Tr::tr("The later graph")))->required();
        diff.add_option("-o,--output", m_arguments.output, utf8(Tr::tr("Draw the difference: .svg, .png or .pdf")))
            ->type_name("IMAGE");
        addIgnore(diff);
        addJson(diff);

        CLI::App& history =
            addCommand("history", utf8(Tr::tr("Follow a node through a folder's stages")), historyCommand);
        history.add_option("NODE", m_arguments.second, utf8(Tr::tr("Its name in any stage")))->required();
        history.add_flag("--first", m_arguments.isCondition,
                         utf8(Tr::tr("NODE is a condition, such as type:Cast; find where it first holds")));
        addTimeline(history);
        addIgnore(history);
        addJson(history);

        CLI::App& run = addCommand("run", utf8(Tr::tr("Run passes, and print their steps and findings")), runCommand);
        addPipeline(run);
        run.add_option("-o,--output", m_arguments.output,
                       utf8(Tr::tr("Save the resulting graph as ge_proto text, or as PyPTO JSON")))
            ->type_name("OUT");
        addStage(run);
        addJson(run);

        CLI::App& picture = addCommand("export", utf8(Tr::tr("Draw a graph")), exportCommand);
        picture
            .add_option("-o,--output", m_arguments.output,
                        utf8(Tr::tr("The picture: .svg, .png, .pdf or .dot; or .html for the whole run")))
            ->type_name("OUT")
            ->required();
        picture.add_option("--graph", m_arguments.graph, utf8(Tr::tr("Draw this subgraph instead of the root graph")))
            ->type_name("NAME");
        CLI::Option* around =
            picture.add_option("--around", m_arguments.around, utf8(Tr::tr("Draw only the surroundings of this node")))
                ->type_name("NODE");
        picture
            .add_option("--hops", m_arguments.hops,
                        utf8(Tr::tr("How many edges away from that node to go (default: 2)")))
            ->type_name("N")
            ->check(count())
            ->needs(around);
        addStage(picture);
        addPipeline(picture);
        picture
            .add_option("--step", m_arguments.step, utf8(Tr::tr("Draw the graph after this many steps (default: all)")))
            ->type_name("N")
            ->check(count());
        picture
            .add_flag("--all-steps", m_arguments.allSteps, utf8(Tr::tr("Draw every step, as OUT-000.svg and so on")))
            ->excludes("--step", "--graph", "--around");
        addLooks(picture);

        CLI::App& find = addCommand("find", utf8(Tr::tr("List the nodes that meet a condition")), findCommand);
        find.add_option("WORD", m_arguments.words,
                        utf8(Tr::tr("Such as softmax, /regex/, type:Conv*, size>1MiB or key=value")))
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
        if (m_command != windowCommand) {
            takeFromWorkspace(m_arguments, m_command == infoCommand || m_command == historyCommand);
        }
        if (m_arguments.passes.empty() && (m_command == runCommand || m_arguments.step || m_arguments.allSteps)) {
            throw Error(Tr::tr("--pass is required, unless the input is a workspace that has passes."));
        }
        return m_command(m_arguments);
    }

private:
    static CLI::Validator count() { return CLI::Range(0, std::numeric_limits<int>::max()).description(""); }

    CLI::App& addCommand(const char* name, const std::string& summary, Command command)
    {
        CLI::App& app = *m_app.add_subcommand(name, summary);
        app.group(utf8(Tr::tr("Subcommands")));
        app.footer("");
        app.callback([this, command] { m_command = command; });
        app.add_option("PATH", m_arguments.input, utf8(Tr::tr("The graph, folder of dumps or workspace to read")))
            ->required();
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
             {app.add_flag("--fold{scope}", m_arguments.fold,
                           utf8(Tr::tr("Draw groups as boxes; --fold=BY says which")))
                  ->check(oneOf(foldKeys))
                  ->excludes("--around"),
              app.add_option("--colour", m_arguments.colour, utf8(Tr::tr("What the colours stand for")))
                  ->check(oneOf(colourKeys)),
              app.add_flag("--hide-constants", m_arguments.hidesConstants, utf8(Tr::tr("Leave the constants out"))),
              app.add_flag("--hide-control-edges", m_arguments.hidesControlEdges,
                           utf8(Tr::tr("Leave the control edges out"))),
              app.add_flag("--left-to-right", m_arguments.isSideways, utf8(Tr::tr("Instead of top down")))}) {
            option->excludes("--all-steps");
        }
    }

    void addMemoryCommands()
    {
        CLI::App& memory = addCommand("memory", utf8(Tr::tr("Estimate the peak of device memory")), memoryCommand);
        addPipeline(memory);
        memory.add_flag("--sort-modes", m_arguments.comparesSortModes,
                        utf8(Tr::tr("Compare the peak under each sort mode")));
        memory
            .add_option_function<std::string>(
                "--addresses", [this](const std::string& name) { m_arguments.addresses = name; },
                utf8(Tr::tr("Chart the compiler's real addresses; NAME is the end of a space's name")))
            ->type_name("[NAME]")
            ->expected(0, 1);

        CLI::App& plan = addCommand("plan", utf8(Tr::tr("Choose the swaps that lower the peak")), planCommand);
        CLI::Option_group& goal = *plan.add_option_group(utf8(Tr::tr("Goal")));
        goal.add_option("--budget", m_arguments.budget, utf8(Tr::tr("The most for feature maps, such as 4GiB")))
            ->type_name("SIZE");
        goal.add_option("--device-size", m_arguments.deviceSize,
                        utf8(Tr::tr("The budget is what weights and variables leave of this")))
            ->type_name("SIZE");
        goal.add_flag("--lowest")->description(utf8(Tr::tr("As low as possible")));
        goal.require_option(1);
        plan.add_option("--bandwidth", m_arguments.bandwidth,
                        utf8(Tr::tr("For the transfer time, in GB/s (default: 25)")))
            ->type_name("RATE")
            ->check(CLI::PositiveNumber.description(""));
        addOptions(plan);

        for (CLI::App* app : {&memory, &plan}) {
            app->add_option("-o,--output", m_arguments.output,
                            utf8(Tr::tr("The chart: .svg, .png or .pdf; or .csv for its data")))
                ->type_name("OUT");
            addStage(*app);
            addJson(*app);
        }
    }

    void addPipeline(CLI::App& app)
    {
        app.add_option("--pass", m_arguments.passes, utf8(Tr::tr("The passes to run, in order")))->type_name("NAME");
        addOptions(app);
    }

    void addOptions(CLI::App& app)
    {
        app.add_option("--option", m_arguments.options,
                       utf8(Tr::tr("Set a compile option; the default is what the dump recorded")))
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
        app.add_option("--option-file", m_arguments.optionFiles,
                       utf8(Tr::tr("Read options from a file, one KEY=VALUE a line")))
            ->type_name("FILE")
            ->allow_extra_args(false);
    }

    void addTimeline(CLI::App& app)
    {
        app.add_option("--timeline", m_arguments.timeline, utf8(Tr::tr("In a folder: the graph or function to take")))
            ->type_name("NAME");
    }

    void addStage(CLI::App& app)
    {
        addTimeline(app);
        app.add_option("--stage", m_arguments.stage, utf8(Tr::tr("In a folder: the stage's name or number")))
            ->type_name("STAGE");
    }

    void addIgnore(CLI::App& app)
    {
        app.add_option("--ignore", m_arguments.ignored,
                       utf8(Tr::tr("An attribute whose changes do not count; * is a wildcard")))
            ->type_name("KEY")
            ->allow_extra_args(false);
    }

    void addJson(CLI::App& app)
    {
        app.add_flag("--json", m_arguments.json, utf8(Tr::tr("Print JSON instead of a table")));
    }

    void addVerbose(CLI::App& app)
    {
        app.add_flag_callback("-v,--verbose", logVerbosely, utf8(Tr::tr("Log what is being done, with timings")));
    }

    CLI::App m_app{utf8(Tr::tr("A graph viewer and compiler-pass debugger for CANN.")), "passlens"};
    Arguments m_arguments;
    Command m_command = windowCommand;
};

} // namespace
} // namespace passlens

int main(int argc, char** argv)
{
    using namespace passlens;
    std::signal(SIGXFSZ, SIG_IGN); // a file that outgrows its quota is then a write error like any other
    try {
        startLogging();
        const Application application;
        const ExitStatus status = CommandLine().run(argc, argv);
        if (!std::cout.flush()) {
            throw Error(Tr::tr("The result cannot be written to standard output."));
        }
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        std::cerr << "passlens: " << error.what() << '\n';
        return static_cast<int>(ExitStatus::Trouble);
    }
}
