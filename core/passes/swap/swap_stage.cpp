#include "core/passes/swap/swap_stage.h"

#include "core/support/tr.h"

#include <QRegularExpression>

namespace passlens {

QString swapStageAdvice(const QString& stage)
{
    static const QRegularExpression hasFinalNames(
        QStringLiteral("^(?!.*sub_graph)(PreRunAfterOptimizeSubgraph|OptimizeWholeGraph.*|"
                       "PreRunAfterOptimizeWholeGraph|BeforeSwapSpace)$"));
    if (hasFinalNames.match(stage).hasMatch()) {
        return {};
    }
    const QString advice =
        Tr::tr("For a real compile, make the list on the PreRunAfterOptimizeSubgraph dump, or any up to "
               "BeforeSwapSpace: GE looks the names up there, after fusion has renamed many nodes.");
    return (stage.isEmpty() ? Tr::tr("The stage of this file is unknown.") : Tr::tr("This is stage %1.").arg(stage)) +
           u' ' + advice;
}

} // namespace passlens
