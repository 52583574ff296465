#include "ui/script/script_preview.h"

#include "core/base/paths.h"
#include "core/base/tr.h"

#include <QDir>
#include <QPainter>

namespace tw {
namespace {

QImage beforeAndAfter(const TileOutcome &tile, const AssetLibraryPtr &library, QSize box)
{
    const int side = box.height();
    QImage pair(box, QImage::Format_ARGB32_Premultiplied);
    pair.fill(Qt::transparent);
    QPainter painter(&pair);
    for (const auto &[state, left] : {std::pair(&tile.before, 0), std::pair(&tile.after, box.width() - side)}) {
        const QImage picture = tileThumbnail(*state, library, {side, side});
        painter.drawImage(left + (side - picture.width()) / 2, (side - picture.height()) / 2, picture);
    }
    const QPointF centre = QRectF(pair.rect()).center();
    const double reach = side / 24.0;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::gray, reach / 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF(
        {centre + QPointF(-reach / 2, -reach), centre + QPointF(reach / 2, 0), centre + QPointF(-reach / 2, reach)}));
    return pair;
}

} // namespace

ScriptPreview::ScriptPreview(Jobs &jobs) : ThumbnailView(jobs, {228, 108}, true)
{
    setObjectName("scriptPreview");
    setSelectionMode(NoSelection);
    setDragEnabled(false);
    setEmptyText(Tr::tr("Preview shows each tile of the Workbench before and after the script, and writes nothing."));
}

void ScriptPreview::showTiles(const std::map<QString, TileOutcome> &tiles, const AssetLibraryPtr &library)
{
    std::vector<Thumbnail> thumbnails;
    for (const auto &[name, tile] : tiles) {
        const QString label = tile.failed                 ? Tr::tr("%1 (fails)")
                              : tile.before == tile.after ? Tr::tr("%1 (unchanged)")
                                                          : QString("%1");
        thumbnails.push_back({name, label.arg(documentStem(name)), QDir::toNativeSeparators(name),
                              [outcome = tile, library](QSize box) { return beforeAndAfter(outcome, library, box); }});
    }
    setThumbnails(std::move(thumbnails));
    redraw();
}

} // namespace tw
