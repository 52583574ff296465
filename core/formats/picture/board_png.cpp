#include "core/art/board_picture.h"
#include "core/base/limits.h"
#include "core/formats/board_formats.h"
#include "core/image/image_reader.h"

namespace tw {

Result<ExportFiles> boardAsPng(const ConvertedBoard &source, ExportJob &job)
{
    const Board &board = source.board;
    TW_TRY(limits::checkImageSize(source.result.size.width(), source.result.size.height(), board.name()));
    const Result<LegendArtPtr> art = job.loadArt(source.legend.value_or(Legend()));
    TW_TRY(art);
    const Result<QImage> backdrop = board.backdrop.isEmpty() ? QImage() : readPicture(board.backdrop);
    TW_TRY(backdrop);
    const Result<QImage> picture = renderBoard(source.result, board.options.anchor, **art, *backdrop, job.progress);
    TW_TRY(picture);
    return ExportFiles{pngContent(*picture), {}};
}

} // namespace tw
