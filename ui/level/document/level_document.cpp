#include "ui/level/document/level_document.h"

#include "core/base/tr.h"
#include "ui/document/property_command.h"
#include "ui/document/workspace.h"
#include "ui/level/document/level_command.h"

namespace tw {
namespace {

/// Whether every cell shows the same. Spare colours that a tool added to the palette are no edit.
bool looksTheSame(const CellImage &level, const CellImage &saved)
{
    const std::vector<QRgb> &palette = saved.info.palette;
    return level.scale == saved.scale && level.info.isIndexed() == saved.info.isIndexed() &&
           std::ranges::mismatch(palette, level.info.palette).in1 == palette.end() && level.cells == saved.cells;
}

/// Whether following the patch could hold up the window. A fresh analysis runs off its thread.
bool isSweeping(const RasterPatch &patch, const Raster &cells)
{
    constexpr int fewChunks = 64;
    constexpr qsizetype manyBytes = 4 << 20;
    return std::ssize(patch.changes) > std::max(fewChunks, cells.chunkCount() / 4) || patch.bytes() > manyBytes;
}

} // namespace

LevelAnalysis::LevelAnalysis(const CellImage &level, const std::shared_ptr<const Matcher> &legend)
    : matcher(legend),
      meanings(legend, level.info),
      census(level.cells, meanings),
      text(LoadedLevel::ofCells({{}, level, legend}))
{
}

LevelDocument::LevelDocument(Workspace &workspace, const QString &path, CellImage level,
                             const std::shared_ptr<LegendDocument> &legend)
    : Document(workspace, kindId, path),
      m_state{std::move(level)},
      m_saved(m_state.level),
      m_file(LevelFile::of(this->path(), m_saved.info))
{
    connect(&m_art, &ArtLoader::loaded, this, [this] {
        updateGrid();
        emit changed({});
    });
    setLegendDocument(legend);
}

void LevelDocument::updateGrid()
{
    const Grid grid{legend().grid, m_art.art()->cell, level().size()};
    if (grid != m_grid)
        emit gridChanged(std::exchange(m_grid, grid));
}

void LevelDocument::analyse(CellImage level)
{
    constexpr int instantChunks = 16;
    const auto work = [&level, matcher = m_legend->matcher()] {
        return std::make_unique<LevelAnalysis>(level, matcher);
    };
    m_analysis = level.cells.chunkCount() <= instantChunks
                     ? work()
                     : workspace().jobs().wait(Tr::tr("Reading %1").arg(title()), work);
    const bool resized = level.size() != m_state.level.size();
    m_state.level = std::move(level);
    ++m_revision;
    m_art.setLegend(legend());
    updateGrid();
    if (resized)
        select({});
    updateHasEdits();
    emit changed({});
}

void LevelDocument::show(const CellImage &level)
{
    if (level.info != m_state.level.info || level.scale != m_state.level.scale) {
        analyse(level);
        return;
    }
    const RasterPatch patch = m_state.level.cells.patchTo(level.cells);
    if (isSweeping(patch, level.cells)) {
        analyse(level);
        return;
    }
    m_state.level = level;
    if (patch.changes.empty())
        return;
    m_analysis->census.apply(patch);
    m_analysis->text.update(LoadedLevel::ofCells({{}, level, m_analysis->matcher}));
    ++m_revision;
    updateHasEdits();
    emit changed(Change::ofCells(patch.bounds()));
}

void LevelDocument::updateHasEdits()
{
    if (std::exchange(m_hasEdits, !looksTheSame(level(), m_saved)) != m_hasEdits)
        emit stateChanged();
}

void LevelDocument::select(CellSet cells)
{
    if (cells != selection())
        setSelection(std::make_shared<const CellSet>(std::move(cells)));
}

void LevelDocument::setSelection(Selection selection)
{
    if (selection == m_state.selection)
        return;
    const Selection previous = std::exchange(m_state.selection, std::move(selection));
    emit selectionChanged(previous->bounds() | m_state.selection->bounds());
}

void LevelDocument::restore(const LevelState &state)
{
    show(state.level);
    setSelection(state.selection);
}

void LevelDocument::commit(const QString &text, const LevelState &before)
{
    if (!looksTheSame(level(), before.level) || level().pixels != before.level.pixels)
        undoStack().push(new LevelCommand(*this, text, before));
    else
        show(before.level);
}

void LevelDocument::edit(const QString &text, const CellImage &level)
{
    const LevelState before = m_state;
    show(level);
    commit(text, before);
}

void LevelDocument::useLegend(const std::shared_ptr<LegendDocument> &legend)
{
    pushEdit(undoStack(), Tr::tr("Use %1").arg(legend->title()), m_legend, legend,
             [this](const std::shared_ptr<LegendDocument> &chosen) {
                 setLegendDocument(chosen);
                 rememberLegend();
             });
}

void LevelDocument::setLegendDocument(const std::shared_ptr<LegendDocument> &legend)
{
    if (m_legend)
        m_legend->disconnect(this);
    m_legend = legend;
    connect(legend.get(), &Document::changed, this, &LevelDocument::followLegend);
    connect(legend.get(), &Document::stateChanged, this, &LevelDocument::rememberLegend);
    notices().close("legend");
    followLegend();
    emit stateChanged();
}

void LevelDocument::followLegend()
{
    // An automatic scale is worked out once, and not again as the cells are painted.
    if (m_analysis && legend().scale == m_legend->legend().scale) {
        analyse(level());
        return;
    }
    const CellImage scaled = atLegendScale(level());
    m_saved = m_hasEdits ? m_saved.rescaled(scaled.scale, path()).value_or(m_saved) : scaled;
    analyse(scaled);
}

CellImage LevelDocument::atLegendScale(const CellImage &level)
{
    const Result<CellImage> scaled = level.rescaled(m_legend->legend().scale, path());
    if (scaled)
        notices().close("scale");
    else
        notices().show(Notice::of("scale", scaled.error()));
    return scaled.value_or(level);
}

void LevelDocument::becameClean(const QString &previousPath)
{
    if (path() != m_file.path)
        m_file = {.path = path(),
                  .format = formatFor(path()),
                  .indexed = level().info.isIndexed() && level().info.palette.size() <= 256};
    m_saved = level();
    m_hasEdits = false;
    rememberLegend();
    if (path() != previousPath)
        tellOfDistantLegend();
}

} // namespace tw
