#include "core/formats/source_files.h"

#include "core/art/legend_art.h"

#include <QFileInfo>

namespace tw {

QStringList filesNamedBy(const Legend &legend)
{
    QStringList files;
    for (const LegendEntry &entry : legend.entries)
        files << legend.artPath(entry);
    files.removeAll(QString());
    files.removeDuplicates();
    for (const QString &path : QStringList(files)) {
        if (QFileInfo(path).isDir())
            files << artFilesIn(path);
    }
    return files;
}

QStringList sourceFilesOf(const LoadedLevel &level)
{
    QStringList files{level.path, level.matcher->legend().path};
    files << filesNamedBy(level.matcher->legend());
    for (const auto &[path, matcher] : level.ownLegends)
        files << path << filesNamedBy(matcher->legend());
    for (const LevelLayer &layer : level.level.layers) {
        if (const auto *cells = layer.as<CellLayer>())
            files << cells->imagePath;
        else if (const auto *picture = layer.as<PictureLayer>())
            files << picture->picturePath;
    }
    files.removeAll(QString());
    return files;
}

} // namespace tw
