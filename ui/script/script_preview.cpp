#include "ui/script/script_preview.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "ui/common/labels.h"
#include "ui/tile/panels/pack_thumbnails.h"

#include <QDir>
#include <QPainter>
#include <QVBoxLayout>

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

ScriptPreview::ScriptPreview(Jobs &jobs) : m_counts(plainLabel({})), m_pairs(new ThumbnailView(jobs, {228, 108}))
{
    m_counts->setObjectName("scriptCounts");
    m_counts->setMargin(4);
    m_counts->hide();
    m_pairs->setObjectName("scriptPreview");
    m_pairs->setAccessibleName(Tr::tr("Preview"));
    m_pairs->setSelectionMode(QAbstractItemView::NoSelection);
    m_pairs->setDragEnabled(false);
    m_pairs->setEmptyText(
        Tr::tr("Preview shows each tile of the Workbench before and after the script, and writes nothing."));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_counts);
    layout->addWidget(m_pairs, 1);
}

void ScriptPreview::showTiles(const std::map<QString, TileOutcome> &tiles, const AssetLibraryPtr &library)
{
    std::vector<Thumbnail> failed;
    std::vector<Thumbnail> changed;
    std::vector<Thumbnail> same;
    for (const auto &[name, tile] : tiles) {
        const bool differs = tile.before != tile.after;
        const QString label = tile.failed ? Tr::tr("%1 (fails)") : differs ? QString("%1") : Tr::tr("%1 (unchanged)");
        (tile.failed ? failed
         : differs   ? changed
                     : same)
            .push_back({name, label.arg(documentStem(name)), QDir::toNativeSeparators(name),
                        [outcome = tile, library](QSize box) { return beforeAndAfter(outcome, library, box); }});
    }
    m_counts->setText(
        Tr::tr("Changed: %1 · Failed: %2 · Unchanged: %3").arg(changed.size()).arg(failed.size()).arg(same.size()));
    m_counts->setVisible(!tiles.empty());
    changed.insert(changed.end(), failed.begin(), failed.end());
    changed.insert(changed.end(), same.begin(), same.end());
    m_pairs->setThumbnails(std::move(changed));
    m_pairs->scrollToTop();
    m_pairs->redraw();
}

} // namespace tw
