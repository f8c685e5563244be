#pragma once

class QMenu;
class QWidget;

namespace passlens {

class Session;

/// Batching the selected inputs, and marking the selected nodes as unknown.
void addWhatIfActions(QMenu& menu, Session& session, QWidget& window);
/// Breakpoints on the selection, its history through the stages, and the step that made it.
void addDebugActions(QMenu& menu, Session& session);

} // namespace passlens
