#include "core/level/file/save_level.h"

#include "core/base/files/file_set.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/level/file/level_file.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace tw {
namespace {

bool isImageSaved(const CellLayer &cells, const Level *saved)
{
    return saved && QFileInfo::exists(cells.imagePath) &&
           std::ranges::any_of(saved->layers, [&](const LevelLayer &layer) {
               const auto *old = layer.as<CellLayer>();
               return old && old->imagePath == cells.imagePath && old->part == cells.part && old->image == cells.image;
           });
}

} // namespace

QString freeImagePath(const Level &level, LayerId layer, const QString &levelPath)
{
    static const QRegularExpression unsafe(R"([^\w -]+)", QRegularExpression::UseUnicodePropertiesOption);
    QString stem = isLevelFile(levelPath) ? levelPath.chopped(levelFileEnding.size())
                                          : joinPath(QFileInfo(levelPath).path(), documentStem(levelPath));
    if (layer != level.mainLayer)
        stem += '.' + level.layer(layer)->name.left(60).replace(unsafe, "_");
    const QStringList taken = filesNamedBy(level).all();
    for (int number = 1;; ++number) {
        QString path = QString("%1%2.png").arg(stem, number == 1 ? QString() : QString("-%1").arg(number));
        if (!QFileInfo::exists(path) && !taken.contains(path, Qt::CaseInsensitive))
            return path;
    }
}

Status saveLevel(Level &level, const QString &path, const Level *saved)
{
    std::map<QString, QByteArray> images;
    for (const LayerId id : level.cellLayers()) {
        CellLayer &cells = *level.layer(id)->as<CellLayer>();
        if (cells.imagePath.isEmpty()) {
            cells.imagePath = freeImagePath(level, id, path);
            cells.image.info.format = ImageFormat::Png;
        }
        if (!cells.part.isEmpty() || isImageSaved(cells, saved))
            continue;
        const Result<QByteArray> bytes = encodeCellImage(cells.image, cells.image.info.format, cells.imagePath);
        TW_TRY(bytes);
        if (images.try_emplace(cells.imagePath, *bytes).first->second != *bytes)
            return fail(cells.imagePath, Tr::tr("two layers with different cells would be saved in this image"));
    }
    std::vector<FileContent> files;
    files.reserve(images.size() + 1);
    for (const auto &[imagePath, bytes] : images)
        files.push_back({imagePath, bytes});
    files.push_back({path, levelFileText(level, path)});
    return writeFilesTogether(files);
}

} // namespace tw
