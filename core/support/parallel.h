#pragma once

#include <cstddef>
#include <functional>

namespace passlens {

std::size_t coreCount();

/// The calling thread, and those that it starts, give way to others for good.
void lowerThreadPriority();

/// Splits 0 to `count` into one run for each core, none shorter than `shortestRun`, and calls `work(begin, end)` on
/// them in parallel. If several runs throw, the exception of the earliest one is rethrown.
void forEachRun(std::size_t count, std::size_t shortestRun, const std::function<void(std::size_t, std::size_t)>& work);

} // namespace passlens
