#include "core/support/parallel.h"

#include <QThread>
#include <sys/resource.h>

#include <algorithm>
#include <future>
#include <vector>

namespace passlens {

std::size_t coreCount()
{
    return static_cast<std::size_t>(QThread::idealThreadCount());
}

void lowerThreadPriority()
{
    // On Linux, QThread's priorities do nothing but for the idle one, which a running compile would starve.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, niceness);
}

void forEachRun(std::size_t count, std::size_t shortestRun, const std::function<void(std::size_t, std::size_t)>& work)
{
    const std::size_t runs = std::clamp<std::size_t>(count / shortestRun, 1, coreCount());
    std::vector<std::future<void>> others;
    for (std::size_t run = 1; run < runs; ++run) {
        others.push_back(std::async(std::launch::async, work, count * run / runs, count * (run + 1) / runs));
    }
    work(0, count / runs);
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace passlens
