#pragma once

namespace passlens {

/// Installs the catalogue in the running application. English needs one too, for its plurals.
void installTranslations();

} // namespace passlens
