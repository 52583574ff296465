#pragma once

#include "core/art/view/resolved_level.h"
#include "tests/support/art_fixtures.h"

namespace tw::test {

/// A folder of art, and levels that are drawn with it. A `json` is that of the folder's legend.
struct ArtWorld {
    Scratch files;
    ArtCaches caches;
    Progress progress;

    LegendArtPtr artOf(const QString &json);
    /// The messages of loading the legend's art, a line each.
    QString troubleWith(const QString &json);

    /// `rows` are those of levelOf().
    ResolvedLevel resolve(const QString &json, const QStringList &rows);
    ResolvedLevel resolve(const LoadedLevel &level);
    /// A level file or an image of the folder.
    LoadedLevel load(const QString &name);
    QImage draw(const QString &json, const QStringList &rows);
};

QImage wholePicture(const ResolvedLevel &level, const QStringList &layers = {});

} // namespace tw::test
