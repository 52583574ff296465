#include "ui/level/document/level_analysis.h"

#include "ui/level/document/level_state.h"

namespace tw {

struct CountedLayer {
    explicit CountedLayer(const MatchedCells &cells)
        : matcher(cells.matcher), meanings(matcher, cells.image.info), census(cells.image.cells, meanings)
    {
    }

    std::shared_ptr<const Matcher> matcher;
    Meanings meanings;
    Census census;
};

namespace {

/// Whether following the patch could hold up the window.
bool isSweeping(const RasterPatch &patch, const Raster &cells)
{
    constexpr int fewChunks = 64;
    constexpr qsizetype manyBytes = 4 << 20;
    return std::ssize(patch.changes) > std::max(fewChunks, cells.chunkCount() / 4) || patch.bytes() > manyBytes;
}

bool isAnalysedInstantly(const Level &level)
{
    constexpr int instantChunks = 16;
    int chunks = 0;
    for (const LayerId id : level.cellLayers())
        chunks += level.image(id).cells.chunkCount();
    return chunks <= instantChunks;
}

} // namespace

struct LevelAnalysis::Findings {
    explicit Findings(const LoadedLevel &loaded) : level(loaded), text(loaded)
    {
        for (const LayerId id : level.level.cellLayers())
            layers.try_emplace(id, level.cellsOf(id));
    }

    /// False, with nothing changed, if the way there is too long.
    bool advanceTo(const LoadedLevel &next)
    {
        const std::vector<LayerId> ids = next.level.cellLayers();
        if (ids.size() != layers.size() || next.level.mainLayer != level.level.mainLayer ||
            next.matcher != level.matcher)
            return false;
        std::map<LayerId, RasterPatch> patches;
        for (const LayerId id : ids) {
            if (!layers.contains(id) || next.matcherOf(id) != level.matcherOf(id) ||
                next.level.layer(id)->name != level.level.layer(id)->name)
                return false;
            const CellImage &before = level.level.image(id);
            const CellImage &after = next.level.image(id);
            if (before.info != after.info || before.scale != after.scale)
                return false;
            patches[id] = before.cells.patchTo(after.cells);
            if (isSweeping(patches[id], after.cells))
                return false;
        }
        for (const auto &[id, patch] : patches)
            layers.at(id).census.apply(patch);
        text.update(next);
        level = next;
        return true;
    }

    LoadedLevel level;
    std::map<LayerId, CountedLayer> layers;
    LevelText text;
};

LevelAnalysis::LevelAnalysis(Jobs &jobs) : m_job(jobs) {}

LevelAnalysis::~LevelAnalysis() = default;

void LevelAnalysis::follow(LoadedLevel level, quint64 revision)
{
    m_wanted = std::move(level);
    m_wantedRevision = revision;
    catchUp();
}

void LevelAnalysis::catchUp()
{
    if (!m_findings || !m_findings->advanceTo(m_wanted)) {
        if (!isAnalysedInstantly(m_wanted.level)) {
            // A pass that is under way goes on, since a stroke's edits can be added to what it finds.
            if (!m_job.isPending())
                m_job.start(
                    {}, [level = m_wanted](Progress &) { return std::make_shared<Findings>(level); },
                    [this](std::shared_ptr<Findings> found) {
                        m_findings = std::move(found);
                        catchUp();
                        emit caughtUp();
                    });
            return;
        }
        m_findings = std::make_shared<Findings>(m_wanted);
    }
    m_job.cancel();
    m_revision = m_wantedRevision;
}

const Census *LevelAnalysis::census(LayerId layer) const
{
    if (!m_findings || m_wanted.level.layer(layer) == nullptr)
        return nullptr;
    const auto found = m_findings->layers.find(layer);
    const bool fits = found != m_findings->layers.end() && found->second.matcher == m_wanted.matcherOf(layer);
    return fits ? &found->second.census : nullptr;
}

LevelText *LevelAnalysis::text() const
{
    return m_findings ? &m_findings->text : nullptr;
}

} // namespace tw
