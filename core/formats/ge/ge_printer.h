#pragma once

#include <google/protobuf/text_format.h>

namespace passlens {

/// Prints messages of ge_ir.proto as GE does, with whatever was not understood put back as it was read.
class GePrinter : public google::protobuf::TextFormat::Printer {
public:
    GePrinter();

    std::string print(const google::protobuf::Message& message) const;
};

/// The fields of a message on one line.
std::string printOnOneLine(const google::protobuf::Message& message);

} // namespace passlens
