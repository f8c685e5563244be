#pragma once

#include "core/graph/tensor_desc.h"

#include <QString>

namespace passlens {

/// The first elements as numbers, or as bytes if their type has no plain reading. Only those are read from the file.
QString describeElements(const Tensor& tensor);

} // namespace passlens
