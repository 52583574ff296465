#include "ui/board/square_actions.h"

#include "core/base/tr.h"
#include "core/board/board_file.h"
#include "ui/document/workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <algorithm>

namespace tw {
namespace {

/// The text of a board file that adds the squares.
const QString squaresMimeType = "application/x-tilewright-squares";

std::vector<Correction> copiesOfSelection(const BoardDocument &document)
{
    std::vector<Correction> copies;
    for (const int index : document.selection()) {
        const Square &square = document.result().squares[index];
        const SquareType &type = document.result().typeOf(square);
        copies.push_back({.at = square.center(), .addedSize = square.box.size(), .color = type.color});
        if (square.onPath == type.offPath)
            copies.back().onPath = square.onPath;
        if (square.correction >= 0)
            copies.back().fields = document.board().corrections[square.correction].fields;
    }
    return copies;
}

void addCopies(BoardDocument &document, const QString &text, std::vector<Correction> copies, std::optional<QPoint> at)
{
    std::erase_if(copies, [](const Correction &copy) { return !copy.addedSize; });
    if (copies.empty())
        return;
    QRect extent;
    for (const Correction &copy : copies)
        extent |= boxAround(copy.at, *copy.addedSize);
    const QSize first = *copies.front().addedSize;
    const QPoint shift = at ? *at - centerOf(extent) : QPoint(first.width() + 12, first.height() + 12);
    BoardEdit edit = document.beginEdit();
    SquareKeys added;
    for (const Correction &copy : copies) {
        added.push_back({boxAround(copy.at + shift, *copy.addedSize)});
        edit.add(added.back().box, *copy.color, copy.onPath, copy.fields);
    }
    document.edit(text, edit.finish(), added);
}

} // namespace

void editSelection(BoardDocument &document, const QString &text, const std::function<void(BoardEdit &, int)> &change,
                   const QString &mergeKey)
{
    if (document.selection().empty())
        return;
    BoardEdit edit = document.beginEdit();
    for (const int square : document.selection())
        change(edit, square);
    document.edit(text, edit.finish(), {}, mergeKey);
}

void moveSelection(BoardDocument &document, QPoint by)
{
    if (document.selection().empty())
        return;
    BoardEdit edit = document.beginEdit();
    for (const int square : document.selection())
        edit.move(square, by);
    document.edit(Tr::tr("Move Squares"), edit.finish(), document.keysOf(document.selection(), by), "move");
}

void deleteSelection(BoardDocument &document)
{
    editSelection(document, Tr::tr("Delete Squares"), &BoardEdit::remove);
}

void setSelectionOnPath(BoardDocument &document, bool onPath)
{
    editSelection(document, onPath ? Tr::tr("Put on the Path") : Tr::tr("Take off the Path"),
                  [onPath](BoardEdit &edit, int square) { edit.setOnPath(square, onPath); });
}

void startAtSelection(BoardDocument &document)
{
    editSelection(document, Tr::tr("Set Start"), &BoardEdit::setStart);
}

void endAtSelection(BoardDocument &document)
{
    editSelection(document, Tr::tr("Set End"), &BoardEdit::setEnd);
}

void setSquareLink(BoardDocument &document, int from, int to, const QString &kind, bool oneWay)
{
    BoardEdit edit = document.beginEdit();
    edit.setLink(from, to, kind, oneWay);
    document.edit(Tr::tr("Link Squares"), edit.finish());
}

void removeSquareLink(BoardDocument &document, int one, int other)
{
    BoardEdit edit = document.beginEdit();
    edit.removeLink(one, other);
    document.edit(Tr::tr("Remove Link"), edit.finish());
}

bool areJoined(const BoardResult &result, int one, int other)
{
    const auto joins = [&](const PlacedLink &link) {
        return std::minmax(link.from, link.to) == std::minmax(one, other);
    };
    return std::ranges::any_of(result.links, joins) ||
           (result.regions && std::ranges::count(result.neighbours[one], other) > 0);
}

QRgb retypedColor(const BoardDocument &document, const LegendControls &legend, int entry, QRgb before)
{
    const LegendEntry &chosen = legend.legend().entries[entry];
    const QRgb kept = chosen.key.wildcards | (document.board().options.readsAlpha() ? alphaChannel : 0);
    return (legend.colorOf(chosen) & ~kept) | (before & kept);
}

void retypeSelection(BoardDocument &document, const LegendControls &legend, int entry)
{
    const BoardResult &result = document.result();
    editSelection(document, Tr::tr("Change Type"), [&](BoardEdit &edit, int square) {
        edit.recolor(square, retypedColor(document, legend, entry, result.typeOf(result.squares[square]).color));
    });
}

void moveSelectionInOrder(BoardDocument &document, int beforeStop)
{
    const BoardResult &result = document.result();
    if (result.regions)
        return;
    Route wanted = result.path;
    const auto isSelected = [&document](int square) { return document.isSelected(square); };
    const auto split = wanted.begin() + std::clamp<qsizetype>(beforeStop, 0, std::ssize(wanted));
    std::stable_partition(wanted.begin(), split, std::not_fn(isSelected));
    const auto end = std::stable_partition(split, wanted.end(), isSelected);
    std::ranges::copy_if(result.others, std::inserter(wanted, end), isSelected);
    BoardEdit edit = document.beginEdit();
    edit.reorder(wanted);
    document.edit(Tr::tr("Change Order"), edit.finish());
}

void shiftSelectionInOrder(BoardDocument &document, int direction)
{
    std::vector<int> stops;
    for (const int square : document.selection()) {
        if (document.solver().stopOf(square) >= 0)
            stops.push_back(document.solver().stopOf(square));
    }
    if (!stops.empty())
        moveSelectionInOrder(document, direction < 0 ? std::ranges::min(stops) - 1 : std::ranges::max(stops) + 2);
}

void orderBackAndForth(BoardDocument &document)
{
    const BoardResult &result = document.result();
    if (result.path.empty())
        return;
    const QPoint from = document.selection().size() == 1
                            ? result.squares[document.selection().front()].position
                            : document.board().options.start.value_or(QPoint(0, result.size.height()));
    Route rows = backAndForth(result.positionsOf(result.path), from);
    for (int &stop : rows)
        stop = result.path[stop];
    BoardEdit edit = document.beginEdit();
    edit.unpinAll();
    edit.setStart(rows.front());
    edit.pinOrder(rows);
    document.edit(Tr::tr("Order Back and Forth"), edit.finish());
}

void releaseOrder(BoardDocument &document)
{
    BoardEdit edit = document.beginEdit();
    if (document.selection().empty())
        edit.unpinAll();
    for (const int square : document.selection())
        edit.unpin(square);
    document.edit(Tr::tr("Unpin Order"), edit.finish());
}

void copySelection(const BoardDocument &document)
{
    auto *data = new QMimeData;
    data->setData(squaresMimeType, boardFileText({.corrections = copiesOfSelection(document)}, {}));
    QGuiApplication::clipboard()->setMimeData(data);
}

void pasteSquares(BoardDocument &document, std::optional<QPoint> at)
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    Diagnostics ignored;
    if (const Result<Board> copied = decodeBoard(data ? data->data(squaresMimeType) : QByteArray(), {}, ignored))
        addCopies(document, Tr::tr("Paste"), copied->corrections, at);
    else
        document.workspace().announce(Tr::tr("There are no squares to paste"));
}

void duplicateSelection(BoardDocument &document)
{
    addCopies(document, Tr::tr("Duplicate"), copiesOfSelection(document), {});
}

} // namespace tw
