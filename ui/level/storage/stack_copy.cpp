#include "ui/level/storage/stack_copy.h"

#include "core/base/tr.h"
#include "core/level/file/level_file.h"
#include "ui/document/recovery_copy.h"
#include "ui/level/storage/level_reading.h"

#include <QDir>

namespace tw {
namespace {

constexpr QByteArrayView stackCopyMark = "Tilewright stack 1\n";

} // namespace

Encoder stackCopyEncoder(const Level &level, const ImageFiles &images, const QString &levelPath)
{
    const QString home = levelPath.isEmpty() ? QDir::root().filePath("untitled.level.json") : levelPath;
    return [level = level, images, home]() mutable -> Result<QByteArray> {
        RecoveryCopy copy{{.path = home}};
        for (const LayerId id : level.cellLayers()) {
            CellLayer &layer = *level.layer(id)->as<CellLayer>();
            const auto known = images.find(id);
            const ImageFile file = known != images.end() ? known->second : ImageFile({}, layer.image);
            const Result<QByteArray> bytes = encodeCellImage(layer.image, ImageFormat::Png, home);
            TW_TRY(bytes);
            copy.push_back({.path = file.path(),
                            .diskDigest = file.digest(),
                            .modified = !file.holds(layer.image),
                            .state = file.recoveryState(layer.image),
                            .bytes = *bytes});
            // A level file must name an image. The part's path is the one that counts.
            if (layer.imagePath.isEmpty())
                layer.imagePath = home + QString(".%1.png").arg(id);
        }
        copy.front().bytes = levelFileText(level, home);
        return stackCopyMark.toByteArray() + encodeRecoveryCopy(copy);
    };
}

bool isStackCopy(const QByteArray &bytes)
{
    return bytes.startsWith(stackCopyMark);
}

Result<Level> decodeStackCopy(const QByteArray &bytes, ImageFiles &images, Progress &progress)
{
    const Result<RecoveryCopy> copy = decodeRecoveryCopy(bytes.sliced(stackCopyMark.size()), {});
    TW_TRY(copy);
    Result<Level> level = parseLevelFile(copy->front().bytes, copy->front().path);
    TW_TRY(level);
    const std::vector<LayerId> ids = level->cellLayers();
    if (ids.size() + 1 != copy->size())
        return fail({}, Tr::tr("the recovery copy is damaged"));
    for (size_t index = 0; index < ids.size(); ++index) {
        const RecoveryPart &part = (*copy)[index + 1];
        const Result<CellImage> image = decodeLayerImage(part.bytes, {.imagePath = part.path}, progress);
        TW_TRY(image);
        ImageFile file(part.path, *image, part.diskDigest);
        CellLayer &layer = *level->layer(ids[index])->as<CellLayer>();
        layer.imagePath = part.path;
        layer.image = file.applyRecoveryState(part.state);
        if (part.modified)
            file.markDiffering(part.diskDigest);
        images.emplace(ids[index], file);
    }
    return level;
}

} // namespace tw
