#include "core/formats/folder/dump_names.h"

#include <QRegularExpression>

namespace passlens {

std::optional<GeDumpName> readGeDumpName(const QString& path)
{
    static const QRegularExpression pattern(
        R"((?:^|/)ge_(proto|onnx)_(\d+)_(aclop_)?(?:graph_(\d+)_)?([^/]+)\.(?:txt|pbtxt)$)");
    const QRegularExpressionMatch match = pattern.match(path);
    return match.hasMatch()
               ? std::optional(GeDumpName{match.captured(1) == u"proto", match.captured(2), match.capturedLength(3) > 0,
                                          match.captured(4), match.captured(5)})
               : std::nullopt;
}

std::optional<PyPtoDumpName> readPyPtoDumpName(const QString& path)
{
    static const QRegularExpression pattern(
        R"((?:^|/)((Before|After)_(\d+)_([^_/]+))_([^/]+?)(?:_(ROOT)|_LEAF_program_id_(\d+)_\d+)?\.json$)");
    const QRegularExpressionMatch match = pattern.match(path);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QString part = match.capturedLength(7) > 0 ? "leaf " + match.captured(7) : match.captured(6).toLower();
    return PyPtoDumpName{match.captured(2) == u"After",
                         match.captured(3).toInt(),
                         match.captured(4),
                         match.captured(5),
                         part,
                         match.captured(1)};
}

QString stageInDumpName(const QString& path)
{
    const std::optional<GeDumpName> ge = readGeDumpName(path);
    return ge ? ge->stage : readPyPtoDumpName(path).value_or(PyPtoDumpName()).stage;
}

} // namespace passlens
