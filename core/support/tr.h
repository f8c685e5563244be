#pragma once

#include <QCoreApplication>

/// The one translation context of the program, usable from plain functions. It is outside the namespace because lupdate
/// loses track of that in some files, and would then file their texts under another context.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};
