#include "ui/board/panels/board_problem_list.h"

#include "core/base/tr.h"
#include "core/board/board_options.h"
#include "core/board/squares/attachment.h"
#include "core/board/squares/square_links.h"
#include "ui/board/square_actions.h"

#include <algorithm>

namespace tw {
namespace {

bool isStrayPlace(const Board &board, QPoint place)
{
    return std::ranges::count(board.corrections, place, &Correction::at) > 0 ||
           std::ranges::count(placesOf(board.order), place) > 0 || place == placeOfLostLink;
}

/// For a square that is all of a map, or of a drawn track.
std::vector<Offer> rereadingOffers(BoardDocument &document, const Marker &marker)
{
    const auto offer = [&document](const QString &text, const ScanOptions &scan) {
        return Offer{text, [&document, text, scan] {
                         Board after = document.board();
                         after.options.scan = scan;
                         document.edit(text, after);
                     }};
    };
    ScanOptions asRegions = document.board().options.scan;
    asRegions.regions = true;
    ScanOptions asTrack = document.board().options.scan;
    asTrack.lines = marker.darkestPatch;
    return {offer(Tr::tr("Read as Regions"), asRegions),
            offer(Tr::tr("Take %1 as the Track").arg(exactColorText(marker.darkestPatch)), asTrack)};
}

Offer discardStraysOffer(BoardDocument &document)
{
    return {Tr::tr("Discard Stray Corrections"), [&document] {
                BoardEdit edit = document.beginEdit();
                edit.discardStrays(document.solver().scan());
                document.edit(Tr::tr("Discard Stray Corrections"), edit.finish());
            }};
}

std::vector<Offer> squareOffers(BoardDocument &document, LegendControls &legend, int square)
{
    std::vector<Offer> offers;
    const std::vector<Marker> &markers = document.solver().scan().markers;
    if (const int marker = document.result().squares[square].marker; marker >= 0 && markers[marker].patches > 1)
        offers = rereadingOffers(document, markers[marker]);
    const SquareType &type = document.result().typeOf(document.result().squares[square]);
    if (type.unknown) {
        const ColorKey key =
            ColorKey::ofColor(document.board().options.readsAlpha() ? type.color | alphaChannel : type.color);
        offers.push_back({Tr::tr("Add to Legend"), [&legend, key] { legend.addEntry(key); }});
    }
    offers.push_back({Tr::tr("Delete the Square"), [&document, keys = document.keysOf({square})] {
                          document.select(document.squaresOf(keys));
                          deleteSelection(document);
                      }});
    return offers;
}

} // namespace

std::vector<Problem> boardProblemList(BoardDocument &document, LegendControls &legend)
{
    std::vector<Problem> problems;
    const Board moved = movedBoard(document.board(), document.result().fit);
    for (const Diagnostic &diagnostic : document.diagnostics()) {
        Problem &problem = problems.emplace_back(Problem{diagnostic});
        if (!diagnostic.place)
            continue;
        // The place is on this canvas, even if the file at fault is the point map.
        problem.diagnostic.file = document.path();
        if (const int square = squareOfProblem(document, diagnostic); square >= 0)
            problem.fixes = squareOffers(document, legend, square);
        else if (isStrayPlace(moved, *diagnostic.place))
            problem.fixes = {discardStraysOffer(document)};
        if (diagnostic.place == placeOfLostLink)
            problem.diagnostic.place.reset();
    }
    return problems;
}

int squareOfProblem(const BoardDocument &document, const Diagnostic &diagnostic)
{
    if (!diagnostic.place)
        return -1;
    const std::vector<int> squares = document.solver().index().inside(QRect(*diagnostic.place, QSize(1, 1)));
    return squares.empty() ? -1 : squares.front();
}

} // namespace tw
