#pragma once

#include "core/passes/registry.h"

namespace passlens {

/// A graph of our own, built into the program, with the passes that it is meant to show.
struct Sample {
    QString name;
    QString title;
    QString summary;
    Pipeline pipeline;

    QString path() const;
};

std::vector<Sample> samples();
/// Throws Error, with the list of names, if there is no such sample.
Sample sampleNamed(const QString& name);
bool isSample(const QString& path);

} // namespace passlens
