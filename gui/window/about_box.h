#pragma once

class QWidget;

namespace passlens {

/// The version, and the libraries with their licences.
void showAboutBox(QWidget& window);

} // namespace passlens
