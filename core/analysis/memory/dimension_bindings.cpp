#include "core/analysis/memory/dimension_bindings.h"

#include "core/graph/operator_types.h"
#include "core/support/option_error.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <QRegularExpression>

#include <unordered_set>

namespace passlens {
namespace {

constexpr const char* anyDimension = "?";

std::string keyOf(const Operator& op, int port)
{
    return op.name + ':' + std::to_string(port);
}

/// GE writes a shape that is not inferred yet just like a scalar's. Hardly any real graph computes mostly scalars.
bool hasInferredShapes(const Model& model)
{
    int balance = 0;
    for (NodeId node = 0; node < model.nodeLimit(); ++node) {
        if (const TensorDescPtr& desc = model.op(node).output(0).desc;
            desc && desc->shape && !isStorage(model.op(node))) {
            balance += desc->shape->empty() ? -1 : 1;
        }
    }
    return balance >= 0;
}

std::unordered_set<std::string> bindableNames(const Model& model)
{
    std::unordered_set<std::string> names{anyDimension};
    for (NodeId node = 0; node < model.nodeLimit(); ++node) {
        const Operator& op = model.op(node);
        for (int port = 0; port < std::ssize(op.outputs); ++port) {
            names.insert(keyOf(op, port));
            const TensorDescPtr& desc = op.outputs[port].desc;
            for (std::size_t index = 0; desc && desc->shape && index < desc->shape->size(); ++index) {
                names.emplace(desc->dimensionName(index));
            }
        }
    }
    return names;
}

} // namespace

DimensionBindings::DimensionBindings(const Model& model, const std::string& text)
    : m_hasInferredShapes(hasInferredShapes(model))
{
    static const QRegularExpression form(QStringLiteral(R"(^\s*(\S.*?)\s*=\s*(\d{1,15}(?:\s*,\s*\d{1,15})*)\s*$)"));
    const std::unordered_set<std::string> names = text.empty() ? decltype(names)() : bindableNames(model);
    for (const QString& item : QString::fromStdString(text).split(u';', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = form.match(item);
        const std::string name = match.captured(1).toStdString();
        if (!match.hasMatch()) {
            throw OptionError(
                dimensionsOption,
                Tr::tr("\"%1\" is not of the form batch=8, ?=8 or node:0=8,128.").arg(printable(item.toStdString())));
        }
        if (!names.contains(name)) {
            throw OptionError(dimensionsOption,
                              Tr::tr("No dimension and no output is named \"%1\".").arg(printable(name)));
        }
        Shape& values = m_values[name] = {};
        for (const QString& number : match.captured(2).split(u',')) {
            values.push_back(number.toLongLong());
        }
        if (values.size() > 1 && !name.contains(':')) {
            throw OptionError(dimensionsOption, Tr::tr("The dimension \"%1\" takes one number.").arg(printable(name)));
        }
    }
}

std::optional<std::int64_t> DimensionBindings::bytesOf(const Operator& op, int port) const
{
    const TensorDescPtr& desc = op.output(port).desc;
    if (!desc) {
        return std::nullopt;
    }
    if (const auto whole = m_values.empty() ? m_values.end() : m_values.find(keyOf(op, port));
        whole != m_values.end()) {
        return TensorDesc{desc->dataType, whole->second}.byteSize();
    }
    if (!desc->shape || (desc->shape->empty() && !isScalar(op, *desc))) {
        return std::nullopt;
    }
    if (m_values.empty()) {
        return desc->byteSize();
    }
    Shape shape = *desc->shape;
    for (std::size_t index = 0; index < shape.size(); ++index) {
        for (const std::string_view name : {desc->dimensionName(index), std::string_view(anyDimension)}) {
            if (const auto value = m_values.find(name); value != m_values.end() && shape[index] == unknownDimension) {
                shape[index] = value->second.front();
            }
        }
    }
    return TensorDesc{desc->dataType, shape}.byteSize();
}

bool DimensionBindings::isScalar(const Operator& op, const TensorDesc& desc) const
{
    constexpr std::int64_t allocatedForScalar = 64;
    const auto* size = desc.fields.get<std::int64_t>("size");
    return size && *size > 0 ? *size <= allocatedForScalar : m_hasInferredShapes || isConstant(op);
}

} // namespace passlens
