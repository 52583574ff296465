#include "ui/tile/tile_document.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/formats/formats.h"
#include "core/tile/data_folder.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/tile_export.h"
#include "ui/common/settings.h"
#include "ui/document/property_command.h"
#include "ui/document/workspace.h"
#include "ui/tile/missing_art.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

constexpr auto dataFolderKey = "dataFolder";
/// Fainter pixels, such as the fringe of a shadow, let a click through.
constexpr int pickableAlpha = 24;

AssetLibraryPtr currentLibrary(const QString &dataFolder, const std::shared_ptr<SpriteCache> &sprites)
{
    // Only the files of open documents are watched, and the cache holds others too.
    sprites->dropChanged();
    return std::make_shared<AssetLibrary>(dataFolder, sprites);
}

std::shared_ptr<TileArt> readTileArt(const Tile &tile, const QString &dataFolder,
                                     const std::shared_ptr<SpriteCache> &sprites)
{
    auto art = std::make_shared<TileArt>(currentLibrary(dataFolder, sprites), missingArtSprite());
    art->inspect(tile, {});
    return art;
}

Result<Tile> tileOfBytes(const QByteArray &bytes, const QString &path)
{
    const Result<TextFile> text = decodeLegacyText(bytes, path);
    TW_TRY(text);
    ParsedTile parsed = parseTile(*text, path);
    const auto failure = std::ranges::find(parsed.diagnostics, Severity::Error, &Diagnostic::severity);
    if (failure != parsed.diagnostics.end())
        return fail(*failure);
    return std::move(parsed.tile);
}

bool differsBeyondElements(const Tile &first, const Tile &second)
{
    const auto fields = [](const Tile &tile) {
        return std::tie(tile.version, tile.size, tile.elementOffset, tile.ground, tile.groundPosition,
                        tile.groundRendered, tile.border, tile.borderPosition, tile.maskActive, tile.source);
    };
    return fields(first) != fields(second);
}

bool hasPixelIn(const PlacedSprite &placed, const QRect &area)
{
    const QRect shared = placed.bounds() & area;
    for (int y = shared.top(); y <= shared.bottom(); ++y) {
        for (const Sprite::Run &run : placed.sprite->runs(y - placed.topLeft.y())) {
            const int left = placed.startOf(run);
            if (left <= shared.right() && left + run.length > shared.left())
                return true;
        }
    }
    return false;
}

} // namespace

TileDocument::TileDocument(Workspace &workspace, const QString &path, Tile tile, const QString &dataFolder,
                           std::shared_ptr<TileArt> art)
    : Document(workspace, "tile", path),
      m_state{std::move(tile)},
      m_dataFolder(canonicalPath(dataFolder)),
      m_art(art ? std::move(art) : readTileArt({}, m_dataFolder, workspace.sprites())),
      m_artJob(workspace.jobs())
{
    layOut();
}

Result<std::shared_ptr<Document>> TileDocument::load(Workspace &workspace, const DocumentSource &source)
{
    QString folder = source.state.value(dataFolderKey, fileSetting(source.path, dataFolderKey)).toString();
    if (!QFileInfo(folder).isDir())
        folder = source.path.isEmpty() ? QString() : findDataFolder(QFileInfo(source.path).path());
    std::shared_ptr<TileArt> art;
    Result<Tile> tile = workspace.jobs().wait(Tr::tr("Opening %1").arg(QFileInfo(source.path).fileName()), [&] {
        Result<Tile> read = tileOfBytes(source.bytes, source.path);
        if (read)
            art = readTileArt(*read, canonicalPath(folder), workspace.sprites());
        return read;
    });
    TW_TRY(tile);
    return std::make_shared<TileDocument>(workspace, source.path, std::move(*tile), folder, std::move(art));
}

QPoint TileDocument::footOf(int row) const
{
    return m_art->foot(tile().elements[row]) + tile().elementOffset;
}

void TileDocument::useDataFolder(const QString &folder)
{
    m_dataFolder = canonicalPath(folder);
    setFileSetting(path(), dataFolderKey, m_dataFolder);
    reloadArt(Reload::Now);
}

void TileDocument::reloadArt(Reload how)
{
    const auto read = [tile = tile(), folder = m_dataFolder, sprites = workspace().sprites()](Progress &) {
        return readTileArt(tile, folder, sprites);
    };
    m_artMayDiffer = m_artMayDiffer || how != Reload::Quietly;
    if (how == Reload::Now) {
        m_artJob.cancel();
        takeArt(workspace().jobs().wait(Tr::tr("Reading the tile's art"), read, false));
    } else {
        m_artJob.start({}, read, [this](std::shared_ptr<TileArt> art) { takeArt(std::move(art)); });
    }
}

void TileDocument::takeArt(std::shared_ptr<TileArt> art)
{
    art->keepLastGood(*m_art);
    m_art = std::move(art);
    const Composition before = m_composition;
    layOut();
    if (std::exchange(m_artMayDiffer, false) || before != m_composition)
        emit changed({});
    emit artReloaded();
}

bool TileDocument::isPickable(int row) const
{
    const LayerState state = layerState(tile().elements[row].layer);
    return !state.hidden && !state.locked;
}

ElementRows TileDocument::pickableOnly(ElementRows rows) const
{
    std::erase_if(rows, [this](int row) { return row >= std::ssize(tile().elements) || !isPickable(row); });
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

void TileDocument::select(ElementRows rows)
{
    rows = pickableOnly(std::move(rows));
    if (std::exchange(m_state.selection, rows) != rows)
        emit selectionChanged();
}

std::vector<int> TileDocument::elementsAt(QPoint point) const
{
    std::vector<int> rows;
    std::copy_if(m_order.rbegin(), m_order.rend(), std::back_inserter(rows),
                 [&](int row) { return isPickable(row) && m_placed[row].alphaAt(point) >= pickableAlpha; });
    return rows;
}

ElementRows TileDocument::elementsIn(const QRect &area) const
{
    ElementRows rows;
    for (int row = 0; row < std::ssize(m_placed); ++row) {
        if (isPickable(row) && hasPixelIn(m_placed[row], area))
            rows.push_back(row);
    }
    return rows;
}

void TileDocument::setLayerState(Layer layer, LayerState state)
{
    m_layers[static_cast<size_t>(layer)] = state;
    layOut();
    select(selection());
    emit layersChanged();
}

void TileDocument::layOut()
{
    m_order = m_art->drawingOrder(tile());
    m_composition = m_art->compose(tile(), m_order);
    m_placed.resize(m_order.size());
    for (size_t i = 0; i < m_order.size(); ++i) {
        m_placed[m_order[i]] = m_composition.sprites[i];
        if (layerState(tile().elements[m_order[i]].layer).hidden)
            m_composition.sprites[i].sprite.reset();
    }
}

void TileDocument::showState(const TileState &state)
{
    if (state == m_state)
        return;
    const TileState before = std::exchange(m_state, state);
    const std::vector<PlacedSprite> placedBefore = std::exchange(m_placed, {});
    m_state.selection = pickableOnly(m_state.selection);
    layOut();
    Change change = Change::of(Change::Kind::Items);
    const bool onlyElements = !differsBeyondElements(before.tile, tile());
    for (size_t row = 0; onlyElements && row < std::max(m_placed.size(), placedBefore.size()); ++row) {
        const bool was = row < placedBefore.size();
        const bool is = row < m_placed.size();
        if (was && is && before.tile.elements[row] == tile().elements[row])
            continue;
        change.area |= (was ? placedBefore[row].bounds() : QRect()) | (is ? m_placed[row].bounds() : QRect());
        if (was && is)
            change.rows.push_back(static_cast<int>(row));
    }
    emit changed(change);
    if (before.selection != selection())
        emit selectionChanged();
}

void TileDocument::recordStep(const QString &text, const TileState &before, const QString &mergeKey)
{
    const auto restore = [this](const TileState &state) {
        m_gesture.abandon();
        showState(state);
    };
    if (before.tile != tile())
        pushEdit(undoStack(), text, before, m_state, restore, mergeKey);
}

void TileDocument::edit(const QString &text, const std::function<void(TileState &)> &change, const QString &mergeKey)
{
    TileState after = m_gesture.settled();
    change(after);
    if (after.tile != settledTile())
        m_gesture.edit(text, after, mergeKey);
}

Encoder TileDocument::snapshot(const QString & /*path*/) const
{
    return [tile = settledTile()]() -> Result<QByteArray> { return tileBytes(tile); };
}

Status TileDocument::reload(const QByteArray &bytes)
{
    const Result<Tile> read = tileOfBytes(bytes, path());
    TW_TRY(read);
    edit(Tr::tr("Reload"), [&](TileState &state) { state = {*read}; });
    return {};
}

std::vector<FileType> TileDocument::saveTypes() const
{
    return {{Tr::tr("Tile File"), "tile.txt"}};
}

QString TileDocument::suggestedPath() const
{
    return joinPath(m_dataFolder.isEmpty() ? QString() : tilesFolder(m_dataFolder), Document::suggestedPath());
}

QVariantMap TileDocument::recoveryState() const
{
    return {{dataFolderKey, m_dataFolder}};
}

void TileDocument::becameClean(const QString &previousPath)
{
    // A tile saved outside its User Data Folder keeps its art.
    if (path() != previousPath && !m_dataFolder.isEmpty()) {
        const bool isNearest = canonicalPath(findDataFolder(QFileInfo(path()).path())) == m_dataFolder;
        setFileSetting(path(), dataFolderKey, isNearest ? QVariant() : m_dataFolder);
    } else if (m_dataFolder.isEmpty()) {
        m_dataFolder = findDataFolder(QFileInfo(path()).path());
        reloadArt(Reload::InBackground);
    }
}

QStringList TileDocument::dependencies() const
{
    return m_art->inspect(settledTile(), {}).dependencies;
}

void TileDocument::dependenciesChanged(const QStringList & /*paths*/)
{
    reloadArt(Reload::InBackground);
}

ExportFormats TileDocument::exportFormats() const
{
    return {formatsOf(ExportSubject::Tiles).front()};
}

Exporter TileDocument::exporter(const ExportFormat & /*format*/, const ExportRequest &request) const
{
    return [tile = settledTile(), file = isUntitled() ? title() : path(), folder = m_dataFolder,
            sprites = workspace().sprites(), request](Progress &progress) {
        const bool isAltered = request.options.resize.value_or(1) != 1 || request.options.noBorder;
        if (isAltered && canonicalPath(request.target) == canonicalPath(tilePicturePath(file)))
            return Diagnostics{
                error(file, Tr::tr("a resized or borderless picture may not take the place of the tile's own PNG"),
                      Tr::tr("choose another target"))};
        // Read back, so that messages name the lines as they are now.
        const Tile current = parseTile({formatTile(tile).joined()}, file).tile;
        const RenderedTile rendered = renderTile(current, file, currentLibrary(folder, sprites),
                                                 {request.options.resize.value_or(1), !request.options.noBorder});
        ExportJob job{request, progress, rendered.outcome};
        return finishExport(ExportFiles{pngContent(rendered.picture), {}}, job, {}).diagnostics;
    };
}

QStringList layerNames()
{
    return {Tr::tr("Ground"), Tr::tr("Main"), Tr::tr("Air")};
}

QString layerName(Layer layer)
{
    return layerNames()[static_cast<int>(layer)];
}

} // namespace tw
