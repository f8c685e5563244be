#pragma once

#include <QList>

class QDockWidget;
class QMainWindow;

namespace passlens {

class FileActions;
class Session;

/// Puts the panels around the window. They appear with the first document.
QList<QDockWidget*> addDocks(QMainWindow& window, Session& session, FileActions& files);

} // namespace passlens
