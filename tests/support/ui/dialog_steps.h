#pragma once

#include <QComboBox>
#include <QDialog>

// A user's steps inside a dialog. Fields are found by their object names.
namespace tw::test {

/// Replaces the text of a line, a number or a combo box that takes text.
void typeInto(QDialog &dialog, const QString &field, const QString &text);
void chooseIn(QDialog &dialog, const QString &comboBox, const QString &item);
/// Waits until the button is enabled.
void clickIn(QDialog &dialog, const QString &buttonText);

} // namespace tw::test
