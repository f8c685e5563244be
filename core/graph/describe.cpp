#include "core/graph/describe.h"

#include "core/graph/data_type.h"
#include "core/graph/operator_types.h"
#include "core/support/error.h"
#include "core/support/overloaded.h"
#include "core/support/text.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

constexpr std::size_t previewCharacters = 8000;
constexpr std::size_t previewBytes = 16;
constexpr std::size_t previewItems = 16;
constexpr QChar ellipsis = u'…';

QString previewText(std::string_view text)
{
    return text.size() > previewCharacters ? printable(text.substr(0, previewCharacters)) + ellipsis : printable(text);
}

QString previewHex(const Blob& blob)
{
    const QByteArray bytes = QByteArray::fromStdString(blob.read(previewBytes + 1));
    const QString hex = QString::fromLatin1(bytes.left(previewBytes).toHex(' '));
    if (bytes.isEmpty()) {
        return Tr::tr("no bytes");
    }
    return std::cmp_greater(bytes.size(), previewBytes) ? hex + u' ' + ellipsis : hex;
}

QString describeList(const List& list)
{
    QStringList items;
    for (std::size_t index = 0; index < std::min(list.items.size(), previewItems); ++index) {
        items += describeValue(list.items[index]);
    }
    if (list.items.size() > previewItems) {
        items += ellipsis;
    }
    return u'[' + items.join(u", ") + u']';
}

QString describeDataType(DataTypeCode code)
{
    const DataType* type = dataTypeWithApiNumber(code.number);
    return type ? printable(type->name) : Tr::tr("unknown data type %1").arg(code.number);
}

} // namespace

QString titleOf(const Operator& op)
{
    const CopyKind kind = copyKind(op);
    const QString type = printable(op.type);
    return kind == CopyKind::None ? type : (kind == CopyKind::DeviceToHost ? "D2H " : "H2D ") + type;
}

QString nameOf(const Model& model, NodeId node)
{
    const Operator& op = model.op(node);
    return op.name.empty() ? Tr::tr("(unnamed %1)").arg(printable(op.type)) : printable(op.name);
}

QString nameOf(const Model& model, Endpoint end)
{
    return end.port == controlPort ? nameOf(model, end.node)
                                   : nameOf(model, end.node) + u':' + QString::number(end.port);
}

QString namesOf(const Model& model, const std::vector<NodeId>& nodes)
{
    constexpr int mostNamed = 4;
    QStringList names(std::ssize(nodes));
    for (int index = 0; index < std::min<qsizetype>(names.size(), mostNamed); ++index) {
        names[index] = nameOf(model, nodes[index]);
    }
    return shortList(names, mostNamed);
}

QString describeEdge(const Model& model, const Edge& edge)
{
    return nameOf(model, edge.from) + " → " + nameOf(model, edge.to);
}

QString describeCycle(const Model& model, const std::vector<NodeId>& cycle)
{
    QStringList names;
    for (std::size_t index = 0; index < std::min(cycle.size(), previewItems); ++index) {
        names += nameOf(model, cycle[index]);
    }
    if (cycle.size() > previewItems) {
        names += ellipsis;
    }
    names += nameOf(model, cycle.front());
    return names.join(u" → ");
}

QString describeShape(const TensorDesc& desc)
{
    if (!desc.shape || *desc.shape == Shape{unknownRank}) {
        return QStringLiteral("?");
    }
    QStringList dimensions;
    for (const std::int64_t dimension : *desc.shape) {
        const std::string_view name = dimension < 0 ? desc.dimensionName(dimensions.size()) : "";
        dimensions += dimension >= 0 ? QString::number(dimension)
                      : name.empty() ? QStringLiteral("?")
                                     : printable(name);
    }
    return dimensions.isEmpty() ? QStringLiteral("[ ]") : dimensions.join(u'×');
}

QString describeSize(const TensorDesc& desc)
{
    const std::optional<std::int64_t> bytes = desc.byteSize();
    return bytes && !desc.shape->empty() ? formatBytes(*bytes) : QString();
}

QString shortDataType(const TensorDesc& desc)
{
    const std::string_view type = desc.dataType;
    return printable(type.substr(type.starts_with("DT_") ? 3 : 0)).toLower();
}

QString describeTensor(const TensorDesc& desc)
{
    QStringList parts{shortDataType(desc), describeShape(desc), printable(desc.format), printable(desc.label)};
    if (!desc.shape && !desc.label.empty() && desc.dataType.empty()) {
        return parts.back();
    }
    parts.removeAll(QString());
    const QString size = describeSize(desc);
    return size.isEmpty() ? parts.join(u' ') : parts.join(u' ') + ", " + size;
}

QString describeValue(const Value& value)
{
    const Overloaded describe{
        [](bool flag) { return flag ? QStringLiteral("true") : QStringLiteral("false"); },
        [](std::int64_t number) { return QString::number(number); },
        [](double real) { return QString::number(real, 'g', 7); },
        [](const std::string& text) { return text.empty() ? QStringLiteral("\"\"") : previewText(text); },
        [](const Verbatim& source) { return previewText(source.text); },
        [](const LongText& text) { return previewText(text.bytes.read(previewCharacters + 1)); },
        [](const Blob& blob) { return previewHex(blob); },
        [](DataTypeCode code) { return describeDataType(code); },
        [](const Tensor& tensor) { return describeTensor(tensor.desc ? *tensor.desc : TensorDesc()); },
        [](const List& list) { return describeList(list); },
        [](const Record& record) { return printable(record.name); },
    };
    try {
        return std::visit(describe, value.data);
    } catch (const Error& unreadable) {
        return unreadable.message();
    }
}

} // namespace passlens
