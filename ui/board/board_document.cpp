#include "ui/board/board_document.h"

#include "core/base/files/paths.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/board/board_file.h"
#include "core/formats/formats.h"
#include "ui/board/board_exports.h"
#include "ui/board/entry_names.h"
#include "ui/document/property_command.h"
#include "ui/document/workspace.h"

#include <QSet>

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
                             const std::shared_ptr<LegendDocument> &legend)
    : Document(workspace, kindId, board.path),
      m_warnings(std::move(warnings)),
      m_solver(workspace.jobs()),
      m_binding(*this, legend ? legend : LegendDocument::untitled(workspace, {}))
{
    connect(&m_solver, &BoardSolver::changed, this, &BoardDocument::followResult);
    connect(&m_solver, &BoardSolver::scanned, this, &BoardDocument::proposeLegend);
    connect(&m_solver, &BoardSolver::cancelled, this, [this] {
        notices().show({"cancelled",
                        Notice::Tone::Warning,
                        Tr::tr("The work was cancelled, so the route shown is not final."),
                        {{Tr::tr("Resume"), [this] { m_solver.resume(); }}}});
    });
    if (legend)
        board.legend.clear();
    m_state.legend = m_binding.document();
    m_saved = m_state = stateOf(std::move(board));
    if (legend)
        m_saved.legend = m_state.legend = legend;
    m_binding.bind(m_state.legend);
    connect(&m_binding, &LegendBinding::artLoaded, this, [this] { emit changed(Change::of(Change::Kind::Art)); });
    connect(&m_binding, &LegendBinding::changed, this, &BoardDocument::solve);
    connect(&m_binding, &LegendBinding::fileChanged, this, [this] {
        solve();
        emit stateChanged();
    });
    solve();
    proposeLegend();
}

BoardState BoardDocument::stateOf(Board board)
{
    BoardState state{.legend = unusedProposal(), .selection = m_state.selection};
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
    BoardState after = m_gesture.settled();
    after.board.legend.clear();
    after.legend = unusedProposal();
    if (!path.isEmpty()) {
        const auto legend = LegendDocument::open(workspace(), path);
        TW_TRY(legend);
        after.legend = *legend;
    }
    m_gesture.edit(Tr::tr("Change Legend"), after);
    return {};
}

void BoardDocument::proposeLegend()
{
    if (legendInUse())
        return;
    Legend legend;
    QSet<ColorKey> keys;
    const bool regions = m_solver.scan().regions != nullptr;
    for (const QRgb color : colorsByFrequency(m_solver.scan(), m_shown.corrections)) {
        const ColorKey key = ColorKey::ofColor(m_shown.options.readsAlpha() ? color | alphaChannel : color);
        if ((regions || legend.entries.size() < mostProposedColors) && !keys.contains(key))
            legend.entries.push_back(
                {.key = *keys.insert(key), .name = regions ? QString() : freeColorName(legend, color)});
    }
    if (legend != m_state.legend->legend())
        m_state.legend->extendProposal(std::move(legend));
}

BoardState BoardDocument::stateWith(Board board, SquareKeys selection) const
{
    board.path.clear();
    board.legend = m_state.board.legend;
    return {std::move(board), m_state.legend, std::move(selection)};
}

void BoardDocument::edit(const QString &text, Board after, const std::optional<SquareKeys> &selection,
                         const QString &mergeKey)
{
    m_gesture.edit(text, stateWith(std::move(after), selection.value_or(m_state.selection)), mergeKey);
}

void BoardDocument::preview(Board board, SquareKeys selection)
{
    m_gesture.preview(stateWith(std::move(board), std::move(selection)));
}

void BoardDocument::recordStep(const QString &text, const BoardState &before, const QString &mergeKey)
{
    const auto restore = [this](const BoardState &state) {
        m_gesture.abandon();
        showState(state);
    };
    pushEdit(undoStack(), text, before, m_state, restore, mergeKey);
}

void BoardDocument::showState(const BoardState &state)
{
    const std::shared_ptr<LegendDocument> before = legendDocument();
    const bool readAlpha = m_shown.options.readsAlpha();
    if (std::exchange(m_state, state) == state) {
        followSelection();
        return;
    }
    if (before == legendDocument())
        solve();
    else
        m_binding.bind(legendDocument());
    if (before != legendDocument() || readAlpha != m_shown.options.readsAlpha())
        proposeLegend();
    if (std::exchange(m_hasEdits, m_state != m_saved) != m_hasEdits)
        emit stateChanged();
}

void BoardDocument::solve()
{
    const std::shared_ptr<LegendDocument> legend = legendInUse();
    const bool legendMoved = legend && legend == m_shownLegend.lock() && legend->path() != m_shown.legend;
    m_shownLegend = legend;
    m_shown = m_state.board;
    m_shown.path = path();
    m_shown.legend = legend && !legend->isUntitled() ? legend->path() : m_state.board.legend;
    notices().close("cancelled");
    m_solver.solve(m_shown, legend ? legend->matcher() : nullptr);
    // The board file names its legend, so saving that elsewhere changes this file too.
    if (legendMoved && !legend->isUntitled())
        markDiffering(path(), diskDigest());
}

void BoardDocument::followResult()
{
    const bool reselected = std::exchange(m_selection, squaresOf(m_state.selection)) != m_selection;
    emit changed({});
    if (reselected)
        emit selectionChanged();
}

void BoardDocument::followSelection()
{
    if (std::exchange(m_selection, squaresOf(m_state.selection)) != m_selection)
        emit selectionChanged();
}

bool BoardDocument::isSelected(int square) const
{
    return std::ranges::binary_search(m_selection, square);
}

void BoardDocument::select(std::vector<int> squares)
{
    std::erase_if(squares, [this](int square) { return square >= std::ssize(result().squares); });
    std::ranges::sort(squares);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    m_state.selection = keysOf(squares);
    if (std::exchange(m_selection, std::move(squares)) != m_selection)
        emit selectionChanged();
}

Diagnostics BoardDocument::diagnostics() const
{
    Diagnostics found = m_warnings;
    if (m_legendError && !m_state.board.legend.isEmpty())
        found.push_back(*m_legendError);
    append(found, m_binding.diagnostics());
    append(found, m_solver.diagnostics());
    return found;
}

Result<Board> decodeBoard(const QByteArray &bytes, const QString &path, Diagnostics &warnings)
{
    return decodeLegacyText(bytes, path).and_then([&](const TextFile &file) {
        append(warnings, file.notes);
        return parseBoard(file.text, path, warnings);
    });
}

Encoder BoardDocument::snapshot(const QString &path) const
{
    Board board = m_gesture.settled().board;
    board.legend = m_shown.legend;
    return [board, path]() -> Result<QByteArray> { return boardFileText(board, path); };
}

Status BoardDocument::reload(const QByteArray &bytes)
{
    Diagnostics warnings;
    const Result<Board> board = decodeBoard(bytes, path(), warnings);
    TW_TRY(board);
    m_warnings = warnings;
    m_gesture.edit(Tr::tr("Reload %1").arg(title()), stateOf(*board));
    return {};
}

void BoardDocument::becameClean(const QString &previousPath)
{
    m_saved = m_gesture.settled();
    m_hasEdits = m_state != m_saved;
    if (previousPath != path())
        solve();
}

std::vector<FileType> BoardDocument::saveTypes() const
{
    return {{Tr::tr("Board"), "board.json"}};
}

QString BoardDocument::suggestedPath() const
{
    const QStringList images = m_shown.images();
    return images.isEmpty() ? Document::suggestedPath() : boardFileBeside(images.first());
}

std::optional<SaveAlternative> BoardDocument::alternativeTo(const QString &path,
                                                            const std::optional<Diagnostic> & /*failure*/) const
{
    if (isBoardFile(path))
        return {};
    return SaveAlternative{Tr::tr("A board file's name must end in .board.json."), boardFileBeside(path)};
}

std::vector<std::shared_ptr<Document>> BoardDocument::companions() const
{
    if (const std::shared_ptr<LegendDocument> legend = legendInUse())
        return {legend};
    return {};
}

QStringList BoardDocument::dependencies() const
{
    QStringList paths = m_shown.images() << art().dependencies();
    if (!m_state.board.legend.isEmpty())
        paths << m_state.board.legend;
    return paths;
}

void BoardDocument::dependenciesChanged(const QStringList &paths)
{
    const auto isChanged = [&paths](const QString &path) {
        return paths.contains(path) || paths.contains(canonicalPath(path));
    };
    if (std::ranges::any_of(m_shown.images(), isChanged)) {
        m_solver.rescan();
        emit imagesChanged();
    }
    if (std::ranges::any_of(art().dependencies(), isChanged))
        m_binding.art().reload();
    // A legend that could not be read may have been mended.
    if (!m_state.board.legend.isEmpty() && isChanged(m_state.board.legend)) {
        const BoardState mended = stateOf(m_state.board);
        if (!m_hasEdits)
            m_saved = mended;
        showState(mended);
        emit changed({});
    }
}

ExportFormats BoardDocument::exportFormats() const
{
    return boardFormats();
}

Exporter BoardDocument::exporter(const ExportFormat &format, const ExportRequest &request) const
{
    return boardExporter(*this, format, request);
}

} // namespace tw
