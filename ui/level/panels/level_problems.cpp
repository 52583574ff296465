#include "ui/level/panels/level_problems.h"

#include "core/base/tr.h"
#include "core/level/cells/raster_operations.h"
#include "ui/document/workspace.h"
#include "ui/level/entry_repaint.h"
#include "ui/level/level_editor.h"

namespace tw {
namespace {

std::vector<LevelProblem> checkOpenLevel(const ResolvedLevel &resolved)
{
    std::vector<LevelProblem> problems = findLevelProblems(resolved.source());
    // New rules have no file until they are saved, and the art's loader tells of one that is really missing.
    std::erase_if(problems, [&](const LevelProblem &problem) {
        const ResolvedLayer *layer = resolved.layer(problem.layer);
        return layer != nullptr && layer->kind == ResolvedLayer::Kind::Rules;
    });
    for (const Diagnostic &missing : resolved.missingPieces())
        problems.push_back({missing});
    const MatchedCells loaded = resolved.source().mainCells();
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

LevelProblems::LevelProblems(LevelEditor &editor)
    : m_editor(editor), m_document(editor.level()), m_check(editor.workspace().jobs())
{
    connect(&m_document, &Document::changed, this, [this](const Change &change) {
        if (change.kind == Change::Kind::Art)
            m_checkedRevision = 0;
    });
}

std::vector<Problem> LevelProblems::current()
{
    if (m_checkedRevision != m_document.revision() && !m_check.isPending())
        startCheck();
    std::vector<Problem> problems;
    for (const LegendBinding *legend : m_document.legends().usedBy(m_document.level())) {
        for (const Diagnostic &diagnostic : legend->document()->warnings())
            problems.push_back({diagnostic, {}, [] {}});
        for (const Diagnostic &diagnostic : legend->art().diagnostics())
            problems.push_back({diagnostic});
    }
    for (const Diagnostic &diagnostic : m_document.layerArt().diagnostics())
        problems.push_back({diagnostic});
    for (const LevelProblem &found : m_found) {
        std::vector<Offer> fixes = fixesFor(found);
        for (Offer &fix : fixes) {
            fix.take = [this, layer = found.layer, take = fix.take] {
                if (m_document.level().layer(layer) == nullptr)
                    return;
                m_document.setActiveLayer(layer);
                take();
            };
        }
        problems.push_back({found.diagnostic, fixes, [this, found] { goTo(found); }});
        problems.back().diagnostic.file = m_document.path();
    }
    return problems;
}

void LevelProblems::goTo(const LevelProblem &problem) const
{
    if (m_document.level().layer(problem.layer) != nullptr)
        m_document.setActiveLayer(problem.layer);
    if (problem.object)
        m_editor.goToObject(*problem.object);
    else
        m_editor.reveal(problem.diagnostic);
}

void LevelProblems::startCheck()
{
    m_checkedRevision = m_document.revision();
    const ResolvedLevel level = m_document.resolved();
    m_check.start(
        {}, [level](Progress &) { return checkOpenLevel(level); },
        [this, level](std::vector<LevelProblem> found) {
            m_found = std::move(found);
            m_checkedLegends.clear();
            for (const LayerId id : level.source().level.cellLayers())
                m_checkedLegends[id] = level.source().matcherOf(id);
            emit changed();
        });
}

std::vector<Offer> LevelProblems::fixesFor(const LevelProblem &problem) const
{
    std::vector<Offer> fixes;
    const LegendEntry *entry =
        problem.entry >= 0 ? &m_checkedLegends.at(problem.layer)->legend().entries[problem.entry] : nullptr;
    if (const std::optional<QRgb> color = problem.unknownColor) {
        fixes.push_back(
            {Tr::tr("Add to Legend"), [this, color] { m_editor.legend().addEntry(ColorKey::ofColor(*color)); }});
        if (entry != nullptr)
            fixes.push_back({Tr::tr("Repaint as %1").arg(entry->label()),
                             [this, color, key = entry->key] { repaintColor(*color, key); }});
    } else if (entry != nullptr && problem.diagnostic.place) {
        fixes.push_back({Tr::tr("Select Its Cells"), [this, key = entry->key] {
                             m_document.select(cellsOfEntry(m_document, m_document.legend().indexOf(key)));
                         }});
    } else if (entry != nullptr) {
        fixes.push_back({Tr::tr("Paint with %1").arg(entry->label()), [this, key = entry->key] {
                             m_editor.legend().choose(m_editor.legend().legend().indexOf(key));
                         }});
    }
    return fixes;
}

void LevelProblems::repaintColor(QRgb color, const ColorKey &key) const
{
    if (!m_editor.context().mayEditCells())
        return;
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
