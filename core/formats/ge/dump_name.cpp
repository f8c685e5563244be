#include "core/formats/ge/dump_name.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace passlens {

QString stageInDumpName(const QString& path)
{
    static const QRegularExpression dumpName(
        QStringLiteral(R"(^ge_(?:proto|onnx)_\d+_(?:aclop_)?(?:graph_\d+_)?(.+)\.(?:txt|pbtxt)$)"));
    return dumpName.match(QFileInfo(path).fileName()).captured(1);
}

} // namespace passlens
