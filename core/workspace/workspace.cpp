#include "core/workspace/workspace.h"

#include "core/support/error.h"
#include "core/support/input_file.h"
#include "core/support/output_file.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <nlohmann/json.hpp>

namespace passlens {
namespace {

using Json = nlohmann::json;

constexpr int version = 1;
constexpr const char* versionKey = "passlens_workspace";
constexpr std::int64_t largestWorkspace = 64 << 20;
constexpr std::array breakpointKinds{"node", "type", "rule", "edit", "invalid"};

template <typename T>
Json orNull(const std::optional<T>& value)
{
    return value ? Json(*value) : Json();
}

/// Leaves `value` alone if the key is missing or null.
template <typename T>
void take(const Json& object, const char* key, T& value)
{
    if (const Json found = object.value(key, Json()); !found.is_null()) {
        found.get_to(value);
    }
}

template <typename T>
void take(const Json& object, const char* key, std::optional<T>& value)
{
    if (!object.value(key, Json()).is_null()) {
        take(object, key, value.emplace());
    }
}

QString textAt(const Json& object, const char* key)
{
    return QString::fromStdString(object.value(key, ""));
}

/// A built-in sample is the same on every machine.
bool isBuiltIn(const QString& path)
{
    return path.startsWith(u":/");
}

Json toJson(const Workspace::View& view)
{
    return {{"graph", orNull(view.graph)},
            {"selection", view.selection},
            {"isolated", view.isolated},
            {"fold", view.foldBy},
            {"open_groups", orNull(view.openFolds)},
            {"hide_constants", view.hidesConstants},
            {"hide_control_edges", view.hidesControlEdges},
            {"left_to_right", view.isSideways},
            {"side_by_side", view.isSideBySide},
            {"colour", view.colourBy},
            {"anchor", orNull(view.anchor)},
            {"offset", {view.offset.x(), view.offset.y()}},
            {"zoom", view.zoom}};
}

Workspace::View viewFrom(const Json& json)
{
    constexpr double farthest = 1e9;
    Workspace::View view;
    take(json, "graph", view.graph);
    take(json, "selection", view.selection);
    take(json, "isolated", view.isolated);
    take(json, "fold", view.foldBy);
    take(json, "open_groups", view.openFolds);
    take(json, "hide_constants", view.hidesConstants);
    take(json, "hide_control_edges", view.hidesControlEdges);
    take(json, "left_to_right", view.isSideways);
    take(json, "side_by_side", view.isSideBySide);
    take(json, "colour", view.colourBy);
    take(json, "anchor", view.anchor);
    const auto offset = json.value("offset", std::array{0.0, 0.0});
    view.offset = {std::clamp(offset[0], -farthest, farthest), std::clamp(offset[1], -farthest, farthest)};
    view.zoom = std::clamp(json.value("zoom", 1.0), 1e-6, 6.0);
    return view;
}

Work workFrom(const Json& json)
{
    Work work;
    take(json, "passes", work.pipeline.passes);
    take(json, "options", work.pipeline.overrides);
    std::ranges::for_each(work.pipeline.passes, passNamed);
    for (const Json& one : json.value("breakpoints", Json::array())) {
        work.breakpoints.push_back({enumeratorFor<Breakpoint::Kind>(breakpointKinds, one.value("kind", "")),
                                    one.value("value", ""), one.value("enabled", true)});
    }
    for (const Json& one : json.value("notes", Json::array())) {
        NodeName name;
        take(one, "graph", name.first);
        take(one, "node", name.second);
        work.notes[name] = textAt(one, "text");
    }
    return work;
}

/// A colleague who gets two files in a mail keeps them side by side, whatever lay between them before.
void findInputs(Workspace& workspace, const Json& input, const QDir& base)
{
    const auto resolve = [&](const char* key) {
        const QString stated = textAt(input, key);
        QString path = stated.isEmpty() || isBuiltIn(stated) ? stated : QDir::cleanPath(base.absoluteFilePath(stated));
        QString beside = base.absoluteFilePath(QFileInfo(path).fileName());
        if (path.isEmpty() || QFileInfo::exists(path)) {
            return path;
        }
        if (!QFileInfo::exists(beside)) {
            throw Error(
                Tr::tr("its input %1 has been moved or deleted. Put it back, or beside the workspace.").arg(path));
        }
        workspace.notice = Tr::tr("The input is no longer at %1, so %2 is used.").arg(path, beside);
        return beside;
    };
    workspace.folder = resolve("folder");
    workspace.file =
        workspace.folder.isEmpty() ? resolve("file") : QDir(workspace.folder).filePath(textAt(input, "file"));
    try {
        workspace.comparedWith = resolve("compared_with");
    } catch (const Error&) { // the work itself can do without
        workspace.notice =
            joinSentences({workspace.notice,
                           Tr::tr("%1 is gone, so nothing is compared with it.").arg(textAt(input, "compared_with"))});
    }
    workspace.digest = textAt(input, "sha1");
    if (workspace.file.isEmpty()) {
        throw Error(Tr::tr("it names no input."));
    }
}

Workspace workspaceFrom(const Json& json, const QDir& base)
{
    const int stated = json.at(versionKey);
    if (stated > version) {
        throw Error(
            Tr::tr(
                "a newer PassLens wrote this workspace, in version %1 of the format. This one reads up to version %2.")
                .arg(stated)
                .arg(version));
    }
    Workspace workspace{.work = workFrom(json), .view = viewFrom(json.value("view", Json::object()))};
    findInputs(workspace, json.at("input"), base);
    take(json, "hidden_attributes", workspace.hiddenAttributes);
    take(json, "step", workspace.step);
    const Json memory = json.value("memory", Json::object());
    take(memory, "budget_bytes", workspace.budget);
    take(memory, "device_bytes", workspace.deviceBytes);
    take(memory, "bytes_per_second", workspace.bytesPerSecond);
    return workspace;
}

} // namespace

NodeName nodeNameOf(const Model& model, NodeId node)
{
    const GraphId graph = model.node(node).graph;
    return {graph == rootGraph ? std::string() : model.graph(graph).header.name, model.op(node).name};
}

Workspace readWorkspace(const QString& path)
{
    const InputFile file(path);
    try {
        if (file.size() > largestWorkspace) {
            throw Error(Tr::tr("a workspace can have at most %1.").arg(formatBytes(largestWorkspace)));
        }
        // Copying a value recurses, so what is nested deeper than the format goes is dropped.
        const auto isShallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) { return depth < 8; };
        return workspaceFrom(Json::parse(file.read(0, file.size()), isShallow), QFileInfo(path).absoluteDir());
    } catch (const Json::exception& error) {
        throw Error(
            Tr::tr("%1: this is not a valid workspace: %2").arg(path, printable(error.what()).section("] ", 1)));
    } catch (const Error& error) {
        throw Error(path + ": " + error.message());
    }
}

void writeWorkspace(const Workspace& workspace, const QString& path)
{
    const auto relative = [](const QString& input, const QString& base) {
        return (input.isEmpty() || isBuiltIn(input) ? input : QDir(base).relativeFilePath(input)).toStdString();
    };
    const QString base = QFileInfo(path).absolutePath();
    const std::string folder = relative(workspace.folder, base);
    Json json{{versionKey, version},
              {"input",
               {{"file", relative(workspace.file, workspace.folder.isEmpty() ? base : workspace.folder)},
                {"folder", folder},
                {"compared_with", relative(workspace.comparedWith, base)},
                {"sha1", workspace.digest.toStdString()}}},
              {"passes", workspace.work.pipeline.passes},
              {"options", workspace.work.pipeline.overrides},
              {"breakpoints", Json::array()},
              {"notes", Json::array()},
              {"hidden_attributes", workspace.hiddenAttributes},
              {"step", workspace.step},
              {"view", toJson(workspace.view)},
              {"memory",
               {{"budget_bytes", orNull(workspace.budget)},
                {"device_bytes", orNull(workspace.deviceBytes)},
                {"bytes_per_second", orNull(workspace.bytesPerSecond)}}}};
    for (const Breakpoint& one : workspace.work.breakpoints) {
        json["breakpoints"].push_back({{"kind", breakpointKinds.at(static_cast<int>(one.kind))},
                                       {"value", one.value},
                                       {"enabled", one.isEnabled}});
    }
    for (const auto& [name, text] : workspace.work.notes) {
        json["notes"].push_back({{"graph", name.first}, {"node", name.second}, {"text", text.toStdString()}});
    }
    const std::string text = json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    writeWholeFile(path, [&](QIODevice& file) { file.write(text.data(), std::ssize(text)); });
}

QString digestOf(const QString& path)
{
    // A model can have gigabytes of weights, so a large file is known by its size and by samples from all through it.
    constexpr std::int64_t sample = 1 << 20;
    constexpr std::int64_t mostSamples = 16;
    const InputFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const std::int64_t stride = std::max(sample, (file.size() + mostSamples - 1) / mostSamples);
    for (std::int64_t offset = 0; offset < file.size(); offset += stride) {
        hash.addData(file.read(offset, sample));
    }
    hash.addData(stride > sample ? std::to_string(file.size()) : std::string());
    return QString::fromLatin1(hash.result().toHex());
}

QString changeOfInput(const Workspace& workspace)
{
    return workspace.digest.isEmpty() || workspace.digest == digestOf(workspace.file)
               ? QString()
               : Tr::tr("%1 has changed since the workspace was saved. Picks, notes and breakpoints go by name, so "
                        "check that they still fit.")
                     .arg(workspace.file);
}

} // namespace passlens
