#pragma once

#include <QLocale>

namespace passlens {

/// Replaces the running application's catalogues with those for the locale. English needs one too, for its plurals.
void installTranslations(const QLocale& locale = QLocale::system());

/// Whether the catalogues in place are the Chinese ones.
bool isInterfaceChinese();

} // namespace passlens
