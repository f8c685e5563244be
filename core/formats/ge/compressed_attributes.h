#pragma once

#include <QString>
#include <ge_ir.pb.h>

namespace passlens {

/// What recent .om files store attribute names and common strings in. Nodes then hold only numbers.
struct AttributeTables {
    ge::ListValue names;
    ge::ListValue values;
    ge::ListValue hasStringValue;
};

/// Puts the names and strings back. The model's own tables move into `tables`, which also serve a later model that has
/// none. Returns the fault, if there is one.
QString expandAttributes(ge::ModelDef& model, AttributeTables& tables);

} // namespace passlens
