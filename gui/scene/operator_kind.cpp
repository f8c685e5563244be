#include "gui/scene/operator_kind.h"

#include "core/graph/operator_types.h"
#include "core/support/tr.h"

#include <QRegularExpression>

#include <unordered_map>

namespace passlens {
namespace {

OperatorKind kindOfType(const std::string& type)
{
    const auto family = [](const char* words, OperatorKind kind) {
        return std::pair(QRegularExpression(QLatin1String(words), QRegularExpression::CaseInsensitiveOption), kind);
    };
    static const std::vector families{
        family("^(netoutput|incast|outcast|input|innerdata|innernetoutput)$", OperatorKind::Boundary),
        family("^tensor$|^constantofshape$", OperatorKind::Weight),
        family("memcpy|copy_?(in|out|h2d|d2h)|^l\\d\\w*_to_|^hcom", OperatorKind::Copy),
        family("^(if|case|while|loop|scan|for|call|send|recv|enter|exit)$|switch|merge|partitionedcall|^stream|^label|^"
               "stateless(if|case|while)|iteration",
               OperatorKind::ControlFlow),
        family("conv(?!ert)|matmul|gemm|fullyconn|attention|einsum|lstm|gru|a_mul", OperatorKind::Matrix),
        family("norm|^bn|^lrn", OperatorKind::Normalisation),
        family("elu|sigmoid|tanh|softmax|swish|silu|mish|^activation|^clip", OperatorKind::Activation),
        family("pool|reduce|^arg(max|min)", OperatorKind::Reduction),
        family("shape|^trans|cast|squeeze|flatten|concat|split|slice|gather|^pad|^tile|expand|pack|^view|^assemble",
               OperatorKind::Shape),
    };
    const QString name = QString::fromStdString(type);
    const auto found =
        std::ranges::find_if(families, [&](const auto& entry) { return entry.first.match(name).hasMatch(); });
    return found == families.end() ? OperatorKind::Other : found->second;
}

} // namespace

OperatorKind kindOf(const Operator& op)
{
    if (isStorage(op)) {
        return isGraphInput(op) ? OperatorKind::Boundary : OperatorKind::Weight;
    }
    thread_local std::unordered_map<std::string, OperatorKind> known;
    const auto [entry, isNew] = known.try_emplace(op.type);
    if (isNew) {
        entry->second = kindOfType(op.type);
    }
    return entry->second;
}

QString nameOf(OperatorKind kind)
{
    return QStringList{Tr::tr("Input, output"), Tr::tr("Weight"),        Tr::tr("Matrix, convolution"),
                       Tr::tr("Activation"),    Tr::tr("Normalisation"), Tr::tr("Reduction, pooling"),
                       Tr::tr("Shape, layout"), Tr::tr("Control flow"),  Tr::tr("Copy, memory"),
                       Tr::tr("Other")}
        .at(static_cast<int>(kind));
}

} // namespace passlens
