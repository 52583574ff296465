#include "ui/board/board_document.h"

#include "core/base/tr.h"
#include "core/board/board_file.h"
#include "ui/document/property_command.h"
#include "ui/document/workspace.h"

#include <algorithm>

namespace tw {
namespace {

/// To place squares with, on a board that has no markers to take colours from.
constexpr std::array starterColors{0xFFE5484DU, 0xFF30A46CU, 0xFF3E63DDU, 0xFFFFC53DU};
constexpr size_t mostProposedColors = 64;

std::vector<QRgb> colorsByFrequency(const Scan &scan, const std::vector<Correction> &corrections)
{
    std::map<QRgb, int> counts;
    for (const Marker &marker : scan.markers)
        ++counts[marker.color];
    for (const Correction &correction : corrections) {
        if (correction.color)
            ++counts[*correction.color];
    }
    std::vector<QRgb> colors;
    colors.reserve(counts.size());
    for (const auto &[color, count] : counts)
        colors.push_back(color);
    std::ranges::stable_sort(colors, std::greater(), [&counts](QRgb color) { return counts[color]; });
    if (scan.markers.empty())
        colors.insert(colors.end(), starterColors.begin(), starterColors.end());
    return colors;
}

} // namespace

BoardDocument::BoardDocument(Workspace &workspace, Board board, Diagnostics warnings,
                             std::shared_ptr<LegendDocument> legend)
    : Document(workspace, kindId, board.path),
      m_warnings(std::move(warnings)),
      m_solver(workspace.jobs()),
      m_art(workspace)
{
    connect(&m_solver, &BoardSolver::changed, this, &BoardDocument::followResult);
    connect(&m_solver, &BoardSolver::scanned, this, &BoardDocument::proposeLegend);
    connect(&m_solver, &BoardSolver::cancelled, this, [this] {
        notices().show({"cancelled",
                        Notice::Tone::Warning,
                        Tr::tr("The work was cancelled, so the route shown is not final."),
                        {{Tr::tr("Resume"), [this] { m_solver.resume(); }}}});
    });
    connect(&m_art, &ArtLoader::loaded, this, [this] { emit changed({}); });
    if (legend)
        board.legend.clear();
    State state = stateOf(std::move(board));
    if (legend)
        state.legend = std::move(legend);
    setState(state);
}

BoardDocument::State BoardDocument::stateOf(Board board)
{
    State state{.legend = unusedProposal(), .selection = m_selectedKeys};
    m_legendError.reset();
    if (!board.legend.isEmpty()) {
        const auto legend = LegendDocument::open(workspace(), board.legend);
        if (legend) {
            state.legend = *legend;
            board.legend.clear();
        } else {
            m_legendError = legend.error();
        }
    }
    board.path.clear();
    state.board = std::move(board);
    return state;
}

std::shared_ptr<LegendDocument> BoardDocument::unusedProposal() const
{
    return m_state.legend && !legendInUse() ? m_state.legend : LegendDocument::untitled(workspace(), {});
}

std::shared_ptr<LegendDocument> BoardDocument::legendInUse() const
{
    return !m_state.legend->isUntitled() || m_state.legend->isModified() ? m_state.legend : nullptr;
}

int BoardDocument::entryOf(const SquareType &type) const
{
    if (!type.entries.empty())
        return type.entries.front();
    const QRgb color = m_shown.options.readsAlpha() ? type.color | alphaChannel : type.color;
    return legendInUse() ? -1 : m_state.legend->legend().indexOf(ColorKey::ofColor(color));
}

Status BoardDocument::useLegend(const QString &path)
{
    State after = m_state;
    after.board.legend.clear();
    after.legend = unusedProposal();
    if (!path.isEmpty()) {
        const auto legend = LegendDocument::open(workspace(), path);
        TW_TRY(legend);
        after.legend = *legend;
    }
    push(Tr::tr("Change Legend"), after);
    return {};
}

void BoardDocument::proposeLegend()
{
    if (legendInUse())
        return;
    Legend legend;
    for (const QRgb color : colorsByFrequency(m_solver.scan(), m_shown.corrections)) {
        const ColorKey key = ColorKey::ofColor(m_shown.options.readsAlpha() ? color | alphaChannel : color);
        if (legend.entries.size() < mostProposedColors && legend.indexOf(key) < 0)
            legend.entries.push_back({.key = key});
    }
    if (legend != m_state.legend->legend())
        m_state.legend->extendProposal(std::move(legend));
}

void BoardDocument::edit(const QString &text, Board after, std::optional<SquareKeys> selection, const QString &mergeKey)
{
    after.path.clear();
    after.legend = m_state.board.legend;
    push(text, {std::move(after), m_state.legend, selection ? std::move(*selection) : m_selectedKeys}, mergeKey);
}

void BoardDocument::push(const QString &text, State after, const QString &mergeKey)
{
    if (!m_previewing)
        m_state.selection = m_selectedKeys;
    if (after == m_state)
        dropPreview();
    else
        pushEdit(
            undoStack(), text, m_state, std::move(after), [this](const State &state) { setState(state); }, mergeKey);
}

void BoardDocument::preview(Board board, SquareKeys selection)
{
    if (!std::exchange(m_previewing, true))
        m_state.selection = m_selectedKeys;
    m_selectedKeys = std::move(selection);
    show(std::move(board));
}

void BoardDocument::commitPreview(const QString &text)
{
    if (m_previewing)
        edit(text, m_shown);
}

void BoardDocument::dropPreview()
{
    if (m_previewing)
        setState(m_state);
}

void BoardDocument::setState(const State &state)
{
    const std::shared_ptr<LegendDocument> before = legendDocument();
    const bool readAlpha = m_shown.options.readsAlpha();
    m_state = state;
    m_previewing = false;
    m_selectedKeys = m_state.selection;
    if (before)
        before->disconnect(this);
    connect(legendDocument().get(), &Document::changed, this, [this] { show(m_shown); });
    connect(legendDocument().get(), &Document::stateChanged, this, &BoardDocument::followLegendFile);
    show(m_state.board);
    if (before != legendDocument() || readAlpha != m_shown.options.readsAlpha())
        proposeLegend();
    if (before != legendDocument())
        emit stateChanged();
}

void BoardDocument::show(Board board)
{
    const std::shared_ptr<LegendDocument> legend = legendInUse();
    const bool legendMoved = legend && legend == m_shownLegend.lock() && legend->path() != m_shown.legend;
    m_shownLegend = legend;
    m_shown = std::move(board);
    m_shown.path = path();
    m_shown.legend = legend && !legend->isUntitled() ? legend->path() : m_state.board.legend;
    m_art.setLegend(legendDocument()->legend());
    notices().close("cancelled");
    m_solver.solve(m_shown, legend ? legend->matcher() : nullptr);
    // The board file names its legend, so saving that elsewhere changes this file too.
    if (legendMoved && !legend->isUntitled())
        markDiffering(path(), diskDigest());
}

void BoardDocument::followLegendFile()
{
    show(m_shown);
    emit stateChanged();
}

void BoardDocument::followResult()
{
    std::vector<int> selection = squaresOf(m_selectedKeys);
    std::ranges::sort(selection);
    const bool reselected = std::exchange(m_selection, std::move(selection)) != m_selection;
    emit changed({});
    if (reselected)
        emit selectionChanged();
}

bool BoardDocument::isSelected(int square) const
{
    return std::ranges::binary_search(m_selection, square);
}

void BoardDocument::select(std::vector<int> squares)
{
    std::ranges::sort(squares);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    m_selectedKeys = keysOf(squares);
    if (std::exchange(m_selection, std::move(squares)) != m_selection)
        emit selectionChanged();
}

SquareKeys BoardDocument::keysOf(const std::vector<int> &squares, QPoint movedBy) const
{
    SquareKeys keys;
    for (const int square : squares)
        keys.push_back({result().squares[square].box.translated(movedBy), result().squares[square].marker});
    return keys;
}

std::vector<int> BoardDocument::squaresOf(const SquareKeys &keys) const
{
    std::vector<int> squares;
    std::vector<bool> taken(result().squares.size());
    for (const SquareKey &key : keys) {
        int found = -1;
        for (const int index : m_solver.index().inside(QRect(centerOf(key.box), QSize(1, 1)))) {
            const Square &square = result().squares[index];
            if (!taken[index] && square.box == key.box && square.marker == key.marker)
                found = std::max(found, index);
        }
        if (found >= 0) {
            taken[found] = true;
            squares.push_back(found);
        }
    }
    return squares;
}

Diagnostics BoardDocument::diagnostics() const
{
    Diagnostics found = m_warnings;
    if (m_legendError && !m_state.board.legend.isEmpty())
        found.push_back(*m_legendError);
    append(found, legendDocument()->warnings());
    append(found, m_art.diagnostics());
    append(found, m_solver.diagnostics());
    return found;
}

} // namespace tw
