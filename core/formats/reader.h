#pragma once

#include "core/formats/document.h"
#include "core/support/input_file.h"

namespace passlens {

using InputFilePtr = std::shared_ptr<const InputFile>;

/// One file format.
struct Reader {
    /// Judges by the first bytes of a file, which a NUL follows.
    bool (*recognises)(std::string_view head);
    /// Fills in the document's format, model and findings. Throws Error or Cancelled.
    void (*read)(const InputFilePtr& file, Document& document, const JobControl& control);
};

} // namespace passlens
