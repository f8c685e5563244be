#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace passlens {

/// Unwinds work whose result nobody wants any more.
class Cancelled : public std::exception {};

/// Lets long work be cancelled and report its progress. The default does neither.
struct JobControl {
    std::stop_token stop;
    /// Receives the finished share, from 0 to 1. Any thread may call it.
    std::function<void(double)> onProgress;

    void checkpoint() const
    {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    void checkpoint(double finished) const
    {
        checkpoint();
        if (onProgress) {
            onProgress(finished);
        }
    }

    /// The control for a phase that covers `from` to `to` of this job. It must not outlive this control.
    JobControl phase(double from, double to) const
    {
        return {stop, [this, from, to](double finished) { checkpoint(from + finished * (to - from)); }};
    }
};

} // namespace passlens
