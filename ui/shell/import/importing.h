#pragma once

#include <QStringList>

namespace tw {

class Document;
class MainWindow;

/// Such as "*.tmx": all that can be imported.
QStringList importPatterns();
/// Whether a file is another editor's, and cannot be shown as it is.
bool needsImport(const QString &path);

/// Asks for a folder, imports in the background, opens the result and reports on it.
void importFile(MainWindow &window, const QString &source);
/// The same after asking for the file.
void importFromDialog(MainWindow &window);
/// For an Aseprite or OpenRaster file, which is shown as it is: says that it is read-only, and offers to import it.
void offerImport(MainWindow &window, Document &document);

} // namespace tw
