#pragma once

#include <QString>

#include <functional>

class QMenu;

/// The theme and the language, which the user's settings remember.
namespace passlens {

/// Once, before any window is made, and again before a window is made anew.
void applyPreferences();

/// Texts are made in one language, so another takes a new window, which `reopen` must bring about.
void addPreferenceMenus(QMenu& menu, const std::function<void()>& reopen);

} // namespace passlens
