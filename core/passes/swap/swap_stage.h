#pragma once

#include <QString>

namespace passlens {

/// GE looks a swap list up late, after fusion has renamed many nodes. Says which dump to make the list on, or nothing
/// if the stage will do. An empty `stage` means that it is unknown.
QString swapStageAdvice(const QString& stage);

} // namespace passlens
