#include "ui/board/board_kind.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/board/board_file.h"
#include "core/image/image_reader.h"
#include "ui/board/board_editor.h"
#include "ui/board/panels/board_properties.h"
#include "ui/common/dialogs.h"

#include <QApplication>

namespace tw {
namespace {

Result<std::shared_ptr<Document>> loadBoardDocument(Workspace &workspace, const DocumentSource &source)
{
    Diagnostics warnings;
    const Result<Board> board = decodeBoard(source.bytes, source.path, warnings);
    TW_TRY(board);
    const auto legend =
        source.companions.empty() ? nullptr : std::dynamic_pointer_cast<LegendDocument>(source.companions.front());
    return std::make_shared<BoardDocument>(workspace, *board, warnings, legend);
}

/// The board file of the image's name if it is made from the image, else a new board.
Result<std::shared_ptr<Document>> boardFromImage(Workspace &workspace, const QString &path)
{
    const QString image = canonicalPath(path);
    TW_TRY(openImage(image));
    const QString sibling = boardFileBeside(image);
    Diagnostics ignored;
    if (const Result<Board> board = readBoard(sibling, ignored); board && canonicalPath(board->pointMap) == image)
        return workspace.open(sibling, BoardDocument::kindId);
    return std::make_shared<BoardDocument>(workspace, Board{.pointMap = image});
}

std::shared_ptr<Document> blankBoardDocument(Workspace &workspace, QWidget * /*window*/)
{
    auto document = std::make_shared<BoardDocument>(workspace, Board());
    const auto offerImage = [board = document.get()](const QString &label, QString Board::*image) {
        return Offer{label, [board, label, image] {
                         const QString path =
                             askOpenPath(QApplication::activeWindow(), plainName(label), boardImageFilters());
                         if (!path.isEmpty())
                             setBoardImage(*board, image, path);
                     }};
    };
    document->notices().show({"blank",
                              Notice::Tone::Information,
                              Tr::tr("Read the squares from a point map, or place them yourself over a backdrop."),
                              {offerImage(Tr::tr("Use Point Map…"), &Board::pointMap),
                               offerImage(Tr::tr("Use Backdrop…"), &Board::backdrop)}});
    return document;
}

void openAsBoard(Workspace &workspace, QWidget *window)
{
    const QString path = askOpenPath(window, Tr::tr("Open as Board"), boardImageFilters());
    if (!path.isEmpty())
        workspace.showFile(path, BoardDocument::kindId);
}

} // namespace

DocumentKind boardKind()
{
    DocumentKind kind;
    kind.id = BoardDocument::kindId;
    kind.menu = Tr::tr("&Board");
    kind.icon = "board";
    kind.filterName = Tr::tr("Boards");
    kind.endings = {".board.json"};
    kind.isText = true;
    kind.load = loadBoardDocument;
    kind.derive = boardFromImage;
    kind.createEditor = [](const std::shared_ptr<Document> &document) {
        return new BoardEditor(std::static_pointer_cast<BoardDocument>(document));
    };
    kind.newText = Tr::tr("New &Board");
    kind.createNew = blankBoardDocument;
    kind.commands = {{{"file.openAsBoard", Tr::tr("Open as Boar&d…"), "board", {}, Menu::File, 20}, openAsBoard}};
    return kind;
}

} // namespace tw
