#pragma once

#include <QString>

#include <optional>

class QWidget;

namespace tw {

struct Importer;

struct ImportChoice {
    QString folder;
    bool mayReplace = false; ///< The user agreed to a folder that is not empty.
};

/// Asks where the project that `source` becomes is to go. Nothing on Cancel.
std::optional<ImportChoice> askImportFolder(QWidget *parent, const Importer &importer, const QString &source);

} // namespace tw
