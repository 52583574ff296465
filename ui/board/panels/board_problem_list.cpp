#include "ui/board/panels/board_problem_list.h"

#include "core/base/tr.h"
#include "core/board/attachment.h"
#include "ui/board/square_actions.h"

#include <algorithm>

namespace tw {
namespace {

bool isStrayPlace(const Board &board, QPoint place)
{
    return std::ranges::count(board.corrections, place, &Correction::at) > 0 ||
           std::ranges::count(placesOf(board.order), place) > 0;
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
    for (const Diagnostic &diagnostic : document.diagnostics()) {
        Problem &problem = problems.emplace_back(Problem{diagnostic});
        if (!diagnostic.place)
            continue;
        // The place is on this canvas, even if the file at fault is the point map.
        problem.diagnostic.file = document.path();
        if (const int square = squareOfProblem(document, diagnostic); square >= 0)
            problem.fixes = squareOffers(document, legend, square);
        else if (isStrayPlace(document.board(), *diagnostic.place))
            problem.fixes = {discardStraysOffer(document)};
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
