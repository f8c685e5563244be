#pragma once

#include "core/graph/finding.h"
#include "core/support/input_file.h"
#include "core/support/job_control.h"

namespace passlens {

struct ParsedNodes;

/// An opened file.
struct Document {
    QString path;
    std::shared_ptr<const InputFile> file;
    /// The format's name, such as ge_proto.
    std::string format;
    /// The compiler stage that the file's name gives. Empty if it gives none.
    QString stage;
    /// It has at least the root graph.
    Model model;
    /// How many of the last graphs come from other files, as the leaves of a PyPTO root do.
    int borrowedGraphs = 0;
    /// Oddities of the file that did not stop it from opening.
    std::vector<Finding> findings;
    /// What the reader of a neighbouring stage can take over.
    std::shared_ptr<const ParsedNodes> parsedNodes;

    /// The stage, or else the file's name.
    QString title() const { return stage.isEmpty() ? path.section(u'/', -1) : stage; }
};

/// Opens a file of any known format, which is recognised by content. It shares the nodes that it has in common with
/// `neighbour`. Throws Error or Cancelled.
std::shared_ptr<const Document> openDocument(const QString& path, const JobControl& control = {},
                                             const Document* neighbour = nullptr);

/// Saves a later state of the document's model: as PyPTO JSON if it is PyPTO's, and otherwise as ge_proto text.
void saveGraph(const Document& document, const Model& model, const QString& path, const JobControl& control = {});

} // namespace passlens
