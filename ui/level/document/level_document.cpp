#include "ui/level/document/level_document.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/formats/formats.h"
#include "ui/document/workspace.h"
#include "ui/level/document/level_command.h"
#include "ui/level/storage/level_storage.h"

#include "core/level/edits/layer_edits.h"
#include <QFileInfo>
#include <algorithm>

namespace tw {

LevelDocument::LevelDocument(Workspace &workspace, const QString &path, Level level,
                             const std::shared_ptr<LegendDocument> &legend, ImageFiles images)
    : Document(workspace, kindId, path),
      m_state{std::move(level)},
      m_cellLayer(m_state.level.mainLayer),
      m_legends(*this, legend),
      m_storage(std::make_unique<LevelStorage>(*this, std::move(images))),
      m_analysis(workspace.jobs())
{
    m_state.activeLayer = m_cellLayer;
    m_storage->nameImages(m_state.level);
    if (const Status opened = m_legends.openThoseOf(m_state.level); !opened)
        notices().show(Notice::of("legend", opened.error()));
    connect(&m_legends, &LevelLegends::changed, this, &LevelDocument::followLegends);
    const auto followArt = [this] {
        updateGrid();
        emit changed(Change::of(Change::Kind::Art));
    };
    connect(&m_legends, &LevelLegends::artLoaded, this, followArt);
    connect(&m_layerArt, &LayerArtLoader::loaded, this, followArt);
    followLegends();
}

LevelDocument::~LevelDocument() = default;

LoadedLevel LevelDocument::loaded() const
{
    return m_legends.loaded(m_gesture.settled().level);
}

MatchedCells LevelDocument::cellsOf(LayerId layer) const
{
    return {path(), level().image(layer), legendOf(layer).matcher()};
}

Grid LevelDocument::gridOf(LayerId layer) const
{
    Grid grid = m_grid;
    grid.size = level().image(layer).size();
    grid.cell = legendOf(layer).legend().cell.value_or(m_grid.cell);
    return grid;
}

Meanings &LevelDocument::meaningsOf(LayerId layer) const
{
    const std::shared_ptr<const Matcher> &matcher = legendOf(layer).matcher();
    const ImageInfo &image = level().image(layer).info;
    std::unique_ptr<Meanings> &kept = m_meanings[layer];
    if (!kept || &kept->matcher() != matcher.get() || kept->image() != image)
        kept = std::make_unique<Meanings>(matcher, image);
    return *kept;
}

Sample LevelDocument::erasedSample(LayerId layer, ImageInfo &image) const
{
    return tw::erasedSample(resolved().source(), layer, image);
}

const std::shared_ptr<LegendDocument> &LevelDocument::legendDocument() const
{
    return legendOf(m_cellLayer).document();
}

LevelState LevelDocument::withCells(const CellImage &image) const
{
    LevelState state = m_state;
    state.level.image(m_cellLayer) = image;
    return state;
}

QRectF LevelDocument::areaOf(const QRect &cells) const
{
    return cellGrid().boundsOf(cells).translated(level().layer(m_cellLayer)->offset);
}

QPoint LevelDocument::cellAt(QPointF position) const
{
    return cellGrid().cellAt(position - level().layer(m_cellLayer)->offset);
}

void LevelDocument::setActiveLayer(LayerId layer)
{
    if (layer == m_state.activeLayer)
        return;
    LevelState state = m_state;
    state.activeLayer = layer;
    showState(state);
}

void LevelDocument::select(CellSet cells)
{
    if (cells == selection())
        return;
    const Selection previous = std::exchange(m_state.selection, std::make_shared<const CellSet>(std::move(cells)));
    emit selectionChanged(previous->bounds() | selection().bounds());
}

void LevelDocument::selectObjects(std::vector<ObjectId> objects)
{
    if (std::exchange(m_state.selectedObjects, std::move(objects)) != m_state.selectedObjects)
        emit objectSelectionChanged();
}

void LevelDocument::edit(const QString &text, const Level &after, const QString &mergeKey)
{
    LevelState state = m_state;
    state.level = after;
    m_gesture.edit(text, state, mergeKey);
}

void LevelDocument::show(const LevelState &state)
{
    m_gesture.abandon();
    showState(state);
}

void LevelDocument::showState(const LevelState &state)
{
    const QSize sizeBefore = cells().size();
    const LayerId cellLayerBefore = m_cellLayer;
    const LevelState before = std::exchange(m_state, LevelState(state));
    m_state.level.lastLayerId = std::max(level().lastLayerId, before.level.lastLayerId);
    m_state.level.lastObjectId = std::max(level().lastObjectId, before.level.lastObjectId);
    m_storage->nameImages(m_state.level);
    settleActiveLayer();
    if (cells().size() != sizeBefore && m_state.selection == before.selection)
        m_state.selection = std::make_shared<const CellSet>();

    const std::vector<Change> changes = changesBetween(before.level, level());
    if (!changes.empty())
        contentChanged();
    if (m_state.activeLayer != before.activeLayer || m_cellLayer != cellLayerBefore)
        emit activeLayerChanged();
    for (const Change &change : changes)
        emit changed(change);
    if (m_state.selection != before.selection)
        emit selectionChanged(before.selection->bounds() | selection().bounds());
    if (m_state.selectedObjects != before.selectedObjects)
        emit objectSelectionChanged();
}

void LevelDocument::settleActiveLayer()
{
    if (level().layer(m_state.activeLayer) == nullptr)
        m_state.activeLayer = level().mainLayer;
    if (activeLayer().as<CellLayer>() != nullptr)
        m_cellLayer = m_state.activeLayer;
    else if (const LevelLayer *last = level().layer(m_cellLayer); last == nullptr || last->as<CellLayer>() == nullptr)
        m_cellLayer = level().mainLayer;
}

void LevelDocument::contentChanged()
{
    std::erase_if(m_meanings, [this](const auto &each) { return level().layer(each.first) == nullptr; });
    for (const LayerId id : level().cellLayers())
        m_askedScales[id] = legendOf(id).legend().scale;
    m_analysis.follow(m_legends.loaded(level()), ++m_revision);
    m_storage->follow();
    updateGrid();
}

void LevelDocument::updateGrid()
{
    LoadedLevel shown = m_legends.loaded(level());
    m_rules.follow(shown);
    m_layerArt.setLevel(shown);
    LevelArt art{{{QString(), m_legends.ofLevel().art().art()}}, m_layerArt.art(), m_layerArt.caches().pieces};
    for (const LayerId id : level().cellLayers())
        art.legends[level().layer(id)->as<CellLayer>()->legendPath] = legendOf(id).art().art();
    const Grid grid = m_resolved.emplace(std::move(shown), std::move(art)).grid();
    if (grid != m_grid)
        emit gridChanged(std::exchange(m_grid, grid));
}

void LevelDocument::recordStep(const QString &text, const LevelState &before, const QString &mergeKey)
{
    if (LevelCommand::isWorthAStep(before.level, level())) {
        undoStack().push(new LevelCommand(*this, text, before, mergeKey));
        return;
    }
    LevelState unchanged = m_state;
    unchanged.level = before.level;
    showState(unchanged);
}

void LevelDocument::followLegends()
{
    const QSize sizeBefore = cells().size();
    bool rescaled = false;
    std::vector<LayerId> layers = level().cellLayers();
    std::iter_swap(layers.begin(), std::ranges::find(layers, level().mainLayer));
    for (const LayerId id : layers) {
        // An automatic scale is worked out once, and not again as the cells are painted.
        if (const auto asked = m_askedScales.find(id);
            asked != m_askedScales.end() && asked->second == legendOf(id).legend().scale)
            continue;
        const CellImage scaled = atLegendScale(level(), id);
        m_storage->rescale(id, scaled);
        m_state.level.image(id) = scaled;
        rescaled = true;
    }
    contentChanged();
    if (cells().size() != sizeBefore)
        select({});
    emit changed(rescaled ? Change() : Change::of(Change::Kind::Legend));
}

CellImage LevelDocument::atLegendScale(const Level &level, LayerId layer)
{
    const LegendBinding &legend = m_legends.of(*level.layer(layer));
    // On its own, an empty layer would be one block under an automatic scale.
    const bool followsMain = layer != level.mainLayer && &legend == &m_legends.of(*level.layer(level.mainLayer));
    const CellImage &image = level.image(layer);
    const Result<CellImage> scaled =
        image.rescaled(followsMain ? level.mainImage().scale : legend.legend().scale, path());
    if (scaled)
        notices().close("scale");
    else
        notices().show(Notice::of("scale", scaled.error()));
    return scaled.value_or(image);
}

void LevelDocument::showReloaded(const Level &reloaded, const QString &fileNames)
{
    m_gesture.rollBack();
    LevelState state = m_state;
    state.level = reloaded;
    m_gesture.edit(Tr::tr("Reload %1").arg(fileNames), state);
    // A palette that only gained spare colours is no undo step, yet the next save must keep them.
    state.selection = m_state.selection;
    showState(state);
    m_legends.extendProposalFor(reloaded);
}

bool LevelDocument::hasEdits() const
{
    return m_storage->hasEdits();
}

void LevelDocument::becameClean(const QString &previousPath)
{
    m_storage->becameClean(previousPath);
}

Encoder LevelDocument::snapshot(const QString &path) const
{
    return m_storage->snapshot(path);
}

Result<std::vector<PartFile>> LevelDocument::encodeParts(const QString &path)
{
    return m_storage->encodeParts(path);
}

QString LevelDocument::savePath() const
{
    return m_storage->savePath();
}

Encoder LevelDocument::recoverySnapshot() const
{
    return m_storage->recoverySnapshot();
}

QVariantMap LevelDocument::recoveryState() const
{
    return m_storage->recoveryState();
}

Status LevelDocument::reload(const QByteArray &bytes)
{
    return m_storage->reload(bytes);
}

std::vector<FileType> LevelDocument::saveTypes() const
{
    return m_storage->saveTypes();
}

QString LevelDocument::suggestedPath() const
{
    const QString name = Document::suggestedPath();
    const LegendDocument &legend = *m_legends.ofLevel().document();
    return legend.isUntitled() ? name : joinPath(QFileInfo(legend.path()).path(), name);
}

std::optional<SaveAlternative> LevelDocument::alternativeTo(const QString &path,
                                                            const std::optional<Diagnostic> &failure) const
{
    return m_storage->alternativeTo(path, failure);
}

std::vector<std::shared_ptr<Document>> LevelDocument::companions() const
{
    std::vector<std::shared_ptr<Document>> all = m_legends.companions(level());
    std::ranges::move(m_rules.companions(), std::back_inserter(all));
    return all;
}

QStringList LevelDocument::dependencies() const
{
    return m_legends.dependencies(level()) + m_layerArt.dependencies() + m_storage->reloader().watchedPaths();
}

void LevelDocument::dependenciesChanged(const QStringList &paths)
{
    m_storage->reloader().look();
    const QStringList images = m_storage->reloader().watchedPaths();
    if (std::ranges::all_of(paths, [&images](const QString &path) { return images.contains(path); }))
        return;
    m_legends.dependenciesChanged(level());
    m_rules.forgetFailures();
    m_layerArt.reload();
}

ExportFormats LevelDocument::exportFormats() const
{
    return levelFormats();
}

Exporter LevelDocument::exporter(const ExportFormat &format, const ExportRequest &request) const
{
    ExportRequest withCaches = request;
    withCaches.caches = m_layerArt.caches();
    return [loaded = loaded(), &format, withCaches](Progress &progress) {
        // It fails as the CLI would if the legend's scale does not fit the image.
        if (const int scale = loaded.legend().scale; scale != autoScale) {
            if (const Result<CellImage> scaled = loaded.level.mainImage().rescaled(scale, loaded.path); !scaled)
                return Diagnostics{scaled.error()};
        }
        return exportLevel(loaded, format, withCaches, progress).diagnostics;
    };
}

} // namespace tw
