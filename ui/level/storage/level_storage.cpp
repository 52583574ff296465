#include "ui/level/storage/level_storage.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/level/edits/layer_edits.h"
#include "core/level/file/level_file.h"
#include "core/level/file/save_level.h"
#include "core/project/changes/entry_cells.h"
#include "ui/document/workspace.h"
#include "ui/level/document/level_document.h"
#include "ui/level/storage/level_reading.h"
#include "ui/level/storage/stack_copy.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>

#include <algorithm>

namespace tw {
namespace {

QString levelFileBeside(const QString &path)
{
    return joinPath(QFileInfo(path).path(), documentStem(path) + levelFileEnding.toString());
}

void giveImagePaths(Level &level, const ImageFiles &images)
{
    for (LevelLayer &layer : level.layers) {
        if (auto *cells = layer.as<CellLayer>()) {
            const auto file = images.find(layer.id);
            cells->imagePath = file != images.end() ? file->second.path() : QString();
        }
    }
}

/// Encodes the images that need writing, and makes `images` what the files will then be. An image goes to a new PNG
/// if it has no file yet, if that cannot hold it, if another layer shows that file too, or if it would no longer fit
/// another level that does.
Result<std::vector<PartFile>> encodeImages(Level level, ImageFiles &images, const QString &levelPath)
{
    giveImagePaths(level, images);
    std::vector<PartFile> parts;
    for (const LayerId id : level.cellLayers()) {
        CellLayer &layer = *level.layer(id)->as<CellLayer>();
        ImageFile &file = images.try_emplace(id, QString(), layer.image).first->second;
        if (isReadOnly(layer) || (file.holds(layer.image) && QFileInfo::exists(file.path())))
            continue;
        const auto sharesFile = [&](LayerId other) {
            return other != id && level.layer(other)->as<CellLayer>()->imagePath == layer.imagePath;
        };
        const bool leavesOthers = !file.path().isEmpty() && file.isResized(layer.image) &&
                                  filesOfLevelsAround(levelPath).contains(canonicalPath(file.path()));
        std::optional<PartFile> part;
        if (!file.path().isEmpty() && !leavesOthers && !file.alternativeTo(layer.image, file.path(), {}) &&
            std::ranges::none_of(level.cellLayers(), sharesFile)) {
            if (const Result<QByteArray> bytes = file.encoder(layer.image, file.path())())
                part = {file.path(), *bytes, file.digest()};
        }
        if (!part) {
            layer.imagePath = canonicalPath(freeImagePath(level, id, levelPath));
            const Result<QByteArray> bytes = file.encoder(layer.image, layer.imagePath)();
            TW_TRY(bytes);
            part = {layer.imagePath, *bytes};
        }
        file.markSaved(part->path, layer.image, digestOf(part->bytes));
        parts.push_back(std::move(*part));
    }
    return parts;
}

/// Gives the layers of a level that was read again the ids that they have in the shown one, and the others new ids.
void keepLayerIds(ReadLevel &read, const Level &shown)
{
    const auto imageOf = [](const LevelLayer &layer) {
        const auto *cells = layer.as<CellLayer>();
        return cells != nullptr ? canonicalPath(cells->imagePath) + cells->part : QString();
    };
    std::map<LayerId, LayerId> ids;
    Level &level = read.level;
    level.lastLayerId = shown.lastLayerId;
    for (LevelLayer &layer : level.layers) {
        const LevelLayer *twin = shown.layerNamed(layer.name);
        const bool isTwin =
            twin != nullptr && twin->content.index() == layer.content.index() && imageOf(*twin) == imageOf(layer);
        const LayerId id = isTwin ? twin->id : ++level.lastLayerId;
        ids[std::exchange(layer.id, id)] = id;
    }
    level.mainLayer = ids[level.mainLayer];
    for (LevelLayer &layer : level.layers) {
        if (auto *rules = layer.as<RulesLayer>())
            rules->source = ids[rules->source];
    }
    for (auto &[id, file] : std::exchange(read.images, {}))
        read.images.emplace(ids[id], std::move(file));
}

} // namespace

LevelStorage::LevelStorage(LevelDocument &document, ImageFiles images)
    : m_document(document),
      m_images(std::move(images)),
      m_ownLayer(settled().mainLayer),
      m_savedStack(withoutImages(settled())),
      m_savedLegend(legend()),
      m_namesLegend(!settled().legendPath.isEmpty()),
      m_reloader(document, m_images)
{
    for (const LayerId id : settled().cellLayers())
        m_images.try_emplace(id, settled().layer(id)->as<CellLayer>()->imagePath, settled().image(id));
}

const Level &LevelStorage::settled() const
{
    return m_document.gesture().settled().level;
}

const std::shared_ptr<LegendDocument> &LevelStorage::legend() const
{
    return m_document.legends().ofLevel().document();
}

void LevelStorage::nameImages(Level &level) const
{
    giveImagePaths(level, m_images);
}

bool LevelStorage::isStack() const
{
    return isLevelFile(m_document.path()) || needsLevelFile(settled());
}

bool LevelStorage::hasOtherStack() const
{
    return withoutImages(m_document.level()) != m_savedStack ||
           (isLevelFile(m_document.path()) && legend() != m_savedLegend.lock());
}

bool LevelStorage::differsFromFiles() const
{
    const Level &level = m_document.level();
    const auto isUnsaved = [&](LayerId id) {
        const auto file = m_images.find(id);
        return file == m_images.end() || !file->second.holds(level.image(id));
    };
    return m_reloader.hasLostAny() || hasOtherStack() || std::ranges::any_of(level.cellLayers(), isUnsaved);
}

void LevelStorage::follow()
{
    if (std::exchange(m_hasEdits, differsFromFiles()) != m_hasEdits)
        emit m_document.stateChanged();
}

void LevelStorage::rescale(LayerId layer, const CellImage &scaled)
{
    if (const auto file = m_images.find(layer); file != m_images.end())
        file->second.rescale(scaled, !file->second.holds(m_document.level().image(layer)));
}

QString LevelStorage::savePath() const
{
    return isStack() && !m_document.isUntitled() ? levelFileBeside(m_document.path()) : m_document.path();
}

Result<std::vector<PartFile>> LevelStorage::encodeParts(const QString &path)
{
    m_planned.reset();
    if (!isLevelFile(path))
        return {};
    PlannedSave planned{canonicalPath(path), m_images};
    const bool isCopy = m_document.isUntitled() || planned.path != levelFileBeside(m_document.path());
    for (auto &[id, file] : planned.images) {
        const LevelLayer *layer = settled().layer(id);
        // A copy has images of its own, or painting on it would change the original.
        if (isCopy && (layer == nullptr || !isReadOnly(*layer->as<CellLayer>())))
            file = ImageFile({}, {});
        else if (file.path() == m_document.path())
            file.setDigest(m_document.diskDigest());
    }
    Result<std::vector<PartFile>> parts =
        m_document.workspace().jobs().wait(Tr::tr("Saving %1").arg(m_document.title()),
                                           [&] { return encodeImages(settled(), planned.images, planned.path); });
    if (parts)
        m_planned = std::move(planned);
    return parts;
}

bool LevelStorage::namesLegend(const QString &path) const
{
    const bool isFoundAsBefore =
        !m_namesLegend && canonicalPath(path) == m_document.path() && legend() == m_savedLegend.lock();
    return !isFoundAsBefore && !legend()->isUntitled();
}

Encoder LevelStorage::snapshot(const QString &path) const
{
    if (!isLevelFile(path))
        return m_images.at(m_ownLayer).encoder(settled().mainImage(), path);
    Level level = settled();
    giveImagePaths(level, m_planned ? m_planned->images : m_images);
    level.legendPath = namesLegend(path) ? legend()->path() : QString();
    return [level, path]() -> Result<QByteArray> {
        const QByteArray text = levelFileText(level, path);
        // Painting alone leaves a hand-written level file as it is laid out.
        const QByteArray old = readFile(path).value_or(QByteArray());
        const Result<Level> stored = parseLevelFile(old, path);
        return stored && levelFileText(*stored, path) == text ? old : text;
    };
}

std::vector<FileType> LevelStorage::saveTypes() const
{
    std::vector<FileType> types = needsLevelFile(settled()) ? std::vector<FileType>() : cellImageTypes();
    types.insert(isStack() ? types.begin() : types.end(), {Tr::tr("Level with layers"), "level.json"});
    return types;
}

std::optional<SaveAlternative> LevelStorage::alternativeTo(const QString &path,
                                                           const std::optional<Diagnostic> &failure) const
{
    if (isLevelFile(path))
        return {};
    if (needsLevelFile(settled()) || hasEnding(path, u".json"))
        return SaveAlternative{Tr::tr("Layers, objects and properties need a level file."), levelFileBeside(path)};
    return m_images.at(m_ownLayer).alternativeTo(settled().mainImage(), path, failure);
}

void LevelStorage::becameClean(const QString &previousPath)
{
    const QString path = m_document.path();
    QStringList dropped;
    if (const std::optional<PlannedSave> planned = std::exchange(m_planned, std::nullopt);
        planned && planned->path == path) {
        for (const auto &[id, file] : m_images) {
            if (m_savedStack.layer(id) != nullptr && !isReadOnly(*m_savedStack.layer(id)->as<CellLayer>()) &&
                path == levelFileBeside(previousPath) && QFileInfo::exists(file.path()))
                dropped << file.path();
        }
        m_namesLegend = path != previousPath ? !legend()->isUntitled() : namesLegend(path);
        m_images = planned->images;
        m_reloader.forgetTrouble();
    } else if (!isStack()) {
        ImageFile file = m_images.at(m_ownLayer);
        file.markSaved(path, settled().mainImage(), {});
        m_ownLayer = settled().mainLayer;
        m_images = {{m_ownLayer, file}};
    }
    m_savedStack = withoutImages(settled());
    m_savedLegend = legend();
    m_document.show(m_document.state());
    follow();
    if (!isLevelFile(path))
        m_document.legends().imageWasSaved(path != previousPath);
    const auto keepThoseOf = [&dropped](const QStringList &named) {
        dropped.removeIf(
            [&named](const QString &image) { return named.contains(image) || named.contains(canonicalPath(image)); });
    };
    keepThoseOf(filesNamedBy(settled()).all());
    if (!dropped.isEmpty())
        keepThoseOf(filesOfLevelsAround(path));
    dropped.removeDuplicates();
    offerToTrash(dropped);
}

/// Left lying, the image of a removed layer would count as a level of its folder.
void LevelStorage::offerToTrash(const QStringList &images)
{
    QStringList names;
    for (const QString &image : images)
        names << QFileInfo(image).fileName();
    if (names.isEmpty())
        return;
    const auto trash = [this, images] {
        const QStringList named = filesNamedBy(settled()).all();
        for (const QString &image : images) {
            if (!named.contains(image) && !QFile::moveToTrash(image))
                m_document.notices().show(Notice::of(image, error(image, Tr::tr("it cannot be moved to the trash"))));
        }
    };
    m_document.notices().show({"dropped images",
                               Notice::Tone::Information,
                               Tr::tr("The level no longer uses %1.").arg(QLocale().createSeparatedList(names)),
                               {{Tr::tr("Move to Trash"), trash}}});
}

Status LevelStorage::reload(const QByteArray &bytes)
{
    Result<ReadLevel> read = readLevel(m_document.workspace(), {m_document.path(), bytes}, legend());
    TW_TRY(read);
    TW_TRY(m_document.legends().openThoseOf(read->level));
    m_document.gesture().rollBack();
    keepLayerIds(*read, m_document.level());
    m_planned.reset();
    m_ownLayer = read->level.mainLayer;
    m_namesLegend = !read->level.legendPath.isEmpty();
    if (read->legend != legend())
        m_document.legends().use(read->legend);
    for (auto &[id, file] : read->images) {
        const bool hadEdits = !file.holds(read->level.image(id));
        read->level.image(id) = m_document.atLegendScale(read->level, id);
        file.rescale(read->level.image(id), hadEdits);
        m_images.insert_or_assign(id, file);
    }
    m_reloader.forgetTrouble();
    m_document.showReloaded(read->level, m_document.title());
    return {};
}

Encoder LevelStorage::recoverySnapshot() const
{
    if (!isStack())
        return recoveryPngEncoder(settled().mainImage(), m_document.path());
    Level level = settled();
    level.legendPath = namesLegend(m_document.path()) ? legend()->path() : QString();
    return stackCopyEncoder(level, m_images, m_document.path());
}

QVariantMap LevelStorage::recoveryState() const
{
    QVariantMap state = m_images.at(m_ownLayer).recoveryState(settled().mainImage());
    state["legend"] = legend()->path();
    return state;
}

} // namespace tw
