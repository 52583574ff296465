#include "ui/level/panels/level_problems.h"

#include "core/base/tr.h"
#include "core/level/cells/raster_operations.h"
#include "ui/document/workspace.h"
#include "ui/level/entry_repaint.h"

namespace tw {
namespace {

std::vector<LevelProblem> checkOpenLevel(const MatchedCells &loaded)
{
    std::vector<LevelProblem> problems = findLevelProblems(loaded);
    const CellImage &level = loaded.image;
    if (loaded.legend().scale == autoScale) {
        if (const int scale = level.rescaled(autoScale, {})->scale; scale != level.scale)
            problems.push_back(
                {warning(loaded.path,
                         Tr::tr("the automatic scale would now read this image as %1 pixels a cell, not %2")
                             .arg(scale)
                             .arg(level.scale),
                         Tr::tr("give the legend a fixed scale"))});
    }
    return problems;
}

} // namespace

LevelProblems::LevelProblems(LevelDocument &document, LegendControls &legend)
    : m_document(document), m_legend(legend), m_check(document.workspace().jobs())
{
}

std::vector<Problem> LevelProblems::current()
{
    if (m_checkedRevision != m_document.revision() && !m_check.isPending())
        startCheck();
    std::vector<Problem> problems;
    for (const Diagnostic &diagnostic : m_document.legendDocument()->warnings())
        problems.push_back({diagnostic, {}, [] {}});
    for (const Diagnostic &diagnostic : m_document.legendOf(m_document.cellLayer()).art().diagnostics())
        problems.push_back({diagnostic});
    for (const Diagnostic &diagnostic : m_document.layerArt().diagnostics())
        problems.push_back({diagnostic});
    for (const LevelProblem &found : m_found) {
        problems.push_back({found.diagnostic, fixesFor(found)});
        problems.back().diagnostic.file = m_document.path();
    }
    return problems;
}

void LevelProblems::startCheck()
{
    m_checkedRevision = m_document.revision();
    const MatchedCells loaded = m_document.cellsOf(m_document.cellLayer());
    m_check.start(
        {}, [loaded](Progress &) { return checkOpenLevel(loaded); },
        [this, matcher = loaded.matcher](std::vector<LevelProblem> found) {
            m_found = std::move(found);
            m_checkedLegend = matcher;
            emit changed();
        });
}

std::vector<Offer> LevelProblems::fixesFor(const LevelProblem &problem) const
{
    std::vector<Offer> fixes;
    const LegendEntry *entry = problem.entry >= 0 ? &m_checkedLegend->legend().entries[problem.entry] : nullptr;
    if (const std::optional<QRgb> color = problem.unknownColor) {
        fixes.push_back({Tr::tr("Add to Legend"), [this, color] { m_legend.addEntry(ColorKey::ofColor(*color)); }});
        if (entry != nullptr)
            fixes.push_back({Tr::tr("Repaint as %1").arg(entry->label()),
                             [this, color, key = entry->key] { repaintColor(*color, key); }});
    } else if (entry != nullptr && problem.diagnostic.place) {
        fixes.push_back({Tr::tr("Select Its Cells"), [this, key = entry->key] {
                             m_document.select(cellsOfEntry(m_document, m_document.legend().indexOf(key)));
                         }});
    } else if (entry != nullptr) {
        fixes.push_back({Tr::tr("Paint with %1").arg(entry->label()),
                         [this, key = entry->key] { m_legend.choose(m_legend.legend().indexOf(key)); }});
    }
    return fixes;
}

void LevelProblems::repaintColor(QRgb color, const ColorKey &key) const
{
    const CellImage &level = m_document.cells();
    Meanings meanings(m_document.legendDocument()->matcher(), level.info);
    const auto hasColor = [&](Sample sample) {
        return ColorKey::ofColor(level.info.colorOf(sample)) == ColorKey::ofColor(color) && meanings.of(sample).unknown;
    };
    const CellSet cells = m_document.workspace().jobs().wait(
        Tr::tr("Finding the cells"), [&] { return cellsWhere(level.cells, level.cells.rect(), hasColor); });
    repaintCells(m_document, Tr::tr("Repaint %1").arg(colorText(color)), cells, key);
}

} // namespace tw
