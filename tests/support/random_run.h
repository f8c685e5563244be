#pragma once

#include "core/passes/registry.h"

#include <random>

namespace passlens::test {

/// A random graph and a pipeline that ends with the pass, in which that pass has something to edit.
std::pair<Model, Pipeline> randomRun(const std::string& pass, std::mt19937& random, int size);

} // namespace passlens::test
