#pragma once

#include <QStringList>

class QDialog;
class QLayout;
class QWidget;

namespace tw {

/// A decision. Returns the index of the chosen answer, or -1 for Cancel, which is added. The first is the default.
/// Both texts are plain.
int ask(QWidget *parent, const QString &question, const QString &explanation, const QStringList &answers);

/// A file dialog's filter, such as "Tile Files (*.tile.txt)".
QString fileFilter(const QString &name, const QStringList &patterns);

/// These return an empty path on Cancel. With an empty or relative `start`, they open where the last one was.
QString askOpenPath(QWidget *parent, const QString &title, const QStringList &filters, const QString &start = {});
QStringList askOpenPaths(QWidget *parent, const QString &title, const QStringList &filters, const QString &start = {});
QString askFolder(QWidget *parent, const QString &title, const QString &start = {});
/// A name typed without an extension gets the chosen filter's first one.
QString askSavePath(QWidget *parent, const QString &title, const QStringList &filters, const QString &start);

/// Puts `content` in `dialog` above an accepting button and Cancel, and runs it. True if accepted.
bool runDialog(QDialog &dialog, const QString &title, QLayout *content, const QString &acceptLabel);

} // namespace tw
