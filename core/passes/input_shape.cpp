#include "core/passes/input_shape.h"

#include "core/graph/describe.h"
#include "core/graph/operator_types.h"
#include "core/support/option_error.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <QRegularExpression>

namespace passlens {
namespace {

/// The value with the slips that people make when typing it mended.
QString mended(QString text, const Model& model)
{
    text.replace(u'，', u',').replace(u'；', u';').replace(u'：', u':').replace(u'?', "-1");
    text.remove(QRegularExpression(R"(^\s*(--)?input_shape=|["'()\[\]])"));
    text.replace(QRegularExpression(R"((?<=\d)\s*[x×*]\s*(?=-?\d[^:]*(;|$)))"), ",");
    const std::vector<NodeId> inputs = graphInputs(model);
    return inputs.size() == 1 && !text.contains(u';')
               ? QString::fromStdString(model.op(inputs.front()).name) + u':' + text.section(u':', -1)
               : text;
}

InputShapeList read(const Model& model, const QString& text)
{
    const auto fail = [](const QString& cause) { throw OptionError(inputShapeOption, cause); };
    const std::vector<NodeId> inputs = graphInputs(model);
    InputShapeList shapes;
    for (const QString& item : text.split(u';', Qt::SkipEmptyParts)) {
        if (!item.contains(u':')) {
            fail(
                Tr::tr("Write each input as name:1,3,224,224. \"%1\" has no name.").arg(printable(item.toStdString())));
        }
        const std::string name = item.section(u':', 0, -2).trimmed().toStdString();
        const auto input = std::ranges::find_if(inputs, [&](NodeId node) { return model.op(node).name == name; });
        if (input == inputs.end()) {
            fail(Tr::tr("No input is named \"%1\". The inputs are: %2.").arg(printable(name), namesOf(model, inputs)));
        }
        if (std::ranges::contains(shapes, *input, &InputShapeList::value_type::first)) {
            fail(Tr::tr("%1 is listed twice.").arg(printable(name)));
        }
        Shape& shape = shapes.emplace_back(*input, Shape()).second;
        for (const QString& number : item.section(u':', -1).split(u',', Qt::SkipEmptyParts)) {
            bool isNumber = false;
            if (shape.emplace_back(number.toLongLong(&isNumber)) < unknownDimension || !isNumber) {
                fail(Tr::tr("\"%1\" is not a dimension. Use a whole number, or -1 for one that varies.")
                         .arg(printable(number.toStdString())));
            }
        }
        const TensorDescPtr& old = model.op(*input).output(0).desc;
        if (old && old->shape && !old->shape->empty() && *old->shape != Shape{unknownRank} &&
            old->shape->size() != shape.size()) {
            fail(Tr::tr("%1 has the shape %2, so it needs %n dimension(s).", nullptr,
                        static_cast<int>(old->shape->size()))
                     .arg(printable(name), describeShape(*old)));
        }
    }
    return shapes;
}

} // namespace

std::vector<NodeId> graphInputs(const Model& model)
{
    std::vector<NodeId> nodes = model.directNodes(rootGraph);
    std::erase_if(nodes, [&](NodeId node) { return !isGraphInput(model.op(node)); });
    return nodes;
}

InputShapeList readInputShapes(const Model& model, const std::string& text)
{
    try {
        return read(model, QString::fromStdString(text));
    } catch (OptionError& error) {
        try {
            error.corrected = writeInputShapes(model, read(model, mended(QString::fromStdString(text), model)));
        } catch (const OptionError&) {
            error.corrected.reset();
        }
        throw;
    }
}

std::string writeInputShapes(const Model& model, const InputShapeList& shapes)
{
    std::string text;
    for (const auto& [node, shape] : shapes) {
        text += (text.empty() ? "" : ";") + model.op(node).name + ':';
        for (const std::int64_t& dimension : shape) {
            text += (&dimension == shape.data() ? "" : ",") + std::to_string(dimension);
        }
    }
    return text;
}

void bindInputShapes(Model& model, const InputShapeList& shapes, const JobControl& control)
{
    for (auto& [node, op] : inferShapes(model, rootGraph, {shapes.begin(), shapes.end()}, control)) {
        model.setOperator(node, std::move(op));
    }
}

} // namespace passlens
