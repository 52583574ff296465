#pragma once

#include "core/base/batch.h"
#include "core/tile/asset_library.h"

namespace tw {

struct FileCopy {
    enum class Effect { Adds, Replaces, ChangesNothing };

    QString source;
    QString target;
    Effect effect = Effect::Adds;
};

/// Compares the two files.
FileCopy planCopy(const QString &source, const QString &target);
/// Mirrors Tile Files from below one folder to another, each with its PNG if it has one.
std::vector<FileCopy> planTileCopies(const QStringList &tilePaths, const QString &from, const QString &to);
/// Each file is replaced atomically.
Diagnostics copyFiles(const std::vector<FileCopy> &copies, Progress &progress);

/// The deepest folder that holds all of these files, which are absolute.
QString commonFolder(const QStringList &files);

/// What a PNG is called, if it lies in the library.
std::optional<Asset> assetOfFile(const AssetLibrary &library, const QString &path);

} // namespace tw
