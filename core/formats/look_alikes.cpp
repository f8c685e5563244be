#include "core/formats/look_alikes.h"

#include "core/formats/protobuf/text_scanner.h"
#include "core/support/text.h"
#include "core/support/tr.h"

namespace passlens {

QString explainUnreadable(std::string_view head)
{
    const QByteArray text = QByteArray::fromStdString(std::string(withoutByteOrderMark(head))).trimmed();
    if (text.startsWith("graph(\"")) {
        return Tr::tr("this is a ge_readable listing, which has no shapes or control edges. Open the ge_proto dump of "
                      "the same stage.");
    }
    if (head.starts_with("PK")) {
        return Tr::tr("this is a ZIP archive, such as an OM2 package, which PassLens does not read. Open a ge_proto "
                      "dump of that compile.");
    }
    if (head.starts_with("PICO")) {
        return Tr::tr("this is a PICO model for camera chips, which shares only its suffix with GE's .om format.");
    }
    if (firstFieldAmong(head, {"node"}) == "node") {
        return Tr::tr("this is a TensorFlow-style node list, such as TorchAir's dynamo dumps. Set DUMP_GE_GRAPH=2 to "
                      "get GE's own dumps.");
    }
    return Tr::tr("this is not a GE dump, an .om or .air model, ONNX, PyPTO JSON or DOT. It starts with \"%1\".")
        .arg(printable(head.substr(0, 16)));
}

} // namespace passlens
