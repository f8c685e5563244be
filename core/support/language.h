#pragma once

#include <QLocale>

namespace passlens {

/// Puts the catalogues for that locale in place of those in the running application. English needs one too, for its
/// plurals.
void installTranslations(const QLocale& locale = QLocale::system());

} // namespace passlens
