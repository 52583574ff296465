#pragma once

#include <QStringList>

class QDialog;
class QLayout;
class QPushButton;
class QWidget;

namespace tw {

/// A decision. Returns the index of the chosen answer, or -1 for Cancel, which is added. The first is the default.
/// Both texts are plain.
int ask(QWidget *parent, const QString &question, const QString &explanation, const QStringList &answers);

/// A file dialog's filter, such as "Tile Files (*.tile.txt)".
QString fileFilter(const QString &name, const QStringList &patterns);

/// An empty or relative `start` is taken from the folder where the last file was chosen.
QString startingPoint(const QString &start);

/// These return an empty path on Cancel. They open at startingPoint().
QString askOpenPath(QWidget *parent, const QString &title, const QStringList &filters, const QString &start = {});
QStringList askOpenPaths(QWidget *parent, const QString &title, const QStringList &filters, const QString &start = {});
QString askFolder(QWidget *parent, const QString &title, const QString &start = {});
/// A name typed without an extension gets the chosen filter's first one.
QString askSavePath(QWidget *parent, const QString &title, const QStringList &filters, const QString &start);

/// Puts `content` in `dialog` above an accepting button and Cancel, and runs it. True if accepted.
bool runDialog(QDialog &dialog, const QString &title, QLayout *content, const QString &acceptLabel);
/// For a dialog that runDialog() is showing.
QPushButton &acceptButtonOf(const QDialog &dialog);

} // namespace tw
