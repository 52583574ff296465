#pragma once

#include "core/formats/import/imported_project.h"

namespace tw {

/// Another editor's format.
struct Importer {
    QString name;           ///< Of the format, for people.
    QStringList extensions; ///< For file dialogs. The content tells the format.
    /// What tells it: XML root elements as "<map", top-level JSON keys as "{tilesets", or "image" for a layered image.
    QStringList signs;
    /// Reads `project.source()`.
    Status (*read)(ImportedProject &project);
};

const std::vector<Importer> &importers();

/// By a file's content. Null for anything else, such as our own files and level JSON.
const Importer *importerOf(const QString &path);
/// Says why a file has no importer.
Diagnostic unknownImportError(const QString &path);

/// Whether a folder is missing or empty.
bool isFreeForImport(const QString &folder);

struct ImportOptions {
    bool force = false;  ///< Allows a folder that is not empty.
    bool strict = false; ///< A warning stops it.
};

struct ImportReport {
    Diagnostics diagnostics;
    std::optional<ImportedProject::Summary> written;
};

/// Makes a project that stands alone in `folder`, or writes nothing.
ImportReport importProject(const Importer &importer, const QString &source, const QString &folder,
                           const ImportOptions &options, Progress &progress);

} // namespace tw
