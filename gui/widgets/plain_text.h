#pragma once

#include <QString>

class QLabel;

/// Qt guesses whether a text is markup. Text from a user's file goes through these, so that it never is.
namespace passlens {

/// A label that wraps, whose text can be selected.
QLabel* makePlainLabel(const QString& text = {});
/// The same in a quieter colour, for explanations.
QLabel* makeHintLabel(const QString& text = {});
QLabel* makeErrorLabel();
QLabel* makeHeading(const QString& text = {});

/// Lets a line break inside a long name, which a label would otherwise cut off.
QString breakable(QString text);
QString plainToolTip(const QString& text);
/// Shortened, and without mnemonics.
QString plainMenuText(const QString& text);

} // namespace passlens
