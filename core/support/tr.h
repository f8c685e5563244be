#pragma once

#include <QCoreApplication>

namespace passlens {

/// The one translation context of the program, usable from plain functions.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(passlens::Tr)
};

} // namespace passlens
