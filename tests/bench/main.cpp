#include "cli/application.h"
#include "core/formats/ge/ge_proto_writer.h"
#include "core/support/language.h"
#include "core/support/output_file.h"
#include "tests/bench/subject.h"
#include "tests/support/workloads.h"

#include <CLI/CLI.hpp>
#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <spdlog/spdlog.h>

#include <iostream>
#include <print>
#include <random>

namespace passlens::bench {
namespace {

using namespace test;

/// A file as it is, or a workload such as train:12, written into `folder`.
QString fileFor(const QString& input, unsigned seed, const QTemporaryDir& folder)
{
    const QString kind = input.section(u':', 0, 0);
    const int size = input.section(u':', 1).toInt();
    if (size > 0 && kind == u"leaf") {
        writeWholeFile(folder.filePath("leaf.json"), [size](QIODevice& file) { file.write(pyptoLeaf(size).c_str()); });
        return folder.filePath("leaf.json");
    }
    if (size <= 0 || !QStringList{"train", "infer", "irregular", "tiles"}.contains(kind)) {
        return input;
    }
    QString path = folder.filePath(kind + ".txt");
    saveGeProto(kind == u"train"   ? trainingStep(size)
                : kind == u"infer" ? inference(size)
                : kind == u"tiles" ? tiles(size)
                                   : irregular(size, seed),
                path);
    return path;
}

int run(int argc, char** argv)
{
    std::vector<std::string> inputs{"irregular:500", "irregular:5000", "infer:96", "train:12",  "train:100",
                                    "train:1000",    "tiles:18",       "tiles:57", "leaf:2000", "leaf:20000"};
    std::set<std::string> parts{"commands", "formats", "passes", "quality", "start", "window"};
    std::optional<std::string> firstPicture;
    std::string walkedFolder;
    int dotLimit = 60;
    unsigned seed = std::random_device()();
    CLI::App app("Times PassLens through its command line and its window, beside plain dot.");
    app.add_option("INPUT", inputs,
                   "Files, folders of dumps, or workloads: train:LAYERS, infer:LAYERS, irregular:NODES, tiles:SIDE, "
                   "leaf:OPERATIONS")
        ->capture_default_str();
    app.add_option("--dot-limit", dotLimit, "Seconds to wait for dot; 0 leaves it out")->capture_default_str();
    app.add_option("--seed", seed, "For the irregular workloads (default: a new one)");
    app.add_option("--only", parts, "The parts to run")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(std::set(parts)));
    app.add_option_function<std::string>("--first-picture", [&](const std::string& path) { firstPicture = path; })
        ->group("");
    app.add_option("--walk", walkedFolder)->group("");
    CLI11_PARSE(app, argc, argv);

    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir folder;
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8()); // the user's settings stay out of it
    qputenv("XDG_DATA_HOME", folder.path().toUtf8());
    const QApplication application(argc, argv);
    installTranslations();
    startLogging();
    spdlog::set_level(spdlog::level::err);
    if (firstPicture || !walkedFolder.empty()) {
        QDir(folder.path()).removeRecursively();
        firstPicture ? showFirstPictureAndExit(QString::fromStdString(*firstPicture))
                     : walkFolderAndExit(QString::fromStdString(walkedFolder));
    }
    QualityTally quality;
    std::println("Seed {}", seed);
    for (const std::string& input : inputs) {
        if (QFileInfo(QString::fromStdString(input)).isDir()) {
            timeFolder(QString::fromStdString(input));
            continue;
        }
        const Subject subject(fileFor(QString::fromStdString(input), seed, folder));
        const Model& model = subject.document->model;
        beginSubject(QString::asprintf("%s: %d nodes, %d edges, %.1f MB", input.c_str(), model.nodeLimit(),
                                       model.edgeLimit(), static_cast<double>(QFileInfo(subject.path).size()) / 1e6),
                     QString::fromStdString(input).section(u':', 0, 0), model.nodeLimit());
        const std::map<std::string, std::function<void()>> work{
            {"commands", [&] { timeCommandLine(subject, dotLimit); }},
            {"formats", [&] { timeFormats(subject); }},
            {"passes", [&] { timePasses(subject); }},
            {"quality", [&] { quality.add(subject, dotLimit); }},
            {"start", [&] { timeStartUp(subject); }},
            {"window", [&] { timeWindow(subject); }}};
        for (const std::string& part : parts) {
            work.at(part)();
        }
    }
    quality.printTotals();
    return 0;
}

} // namespace
} // namespace passlens::bench

int main(int argc, char** argv)
{
    try {
        return passlens::bench::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
