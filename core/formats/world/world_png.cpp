#include "core/art/blit.h"
#include "core/base/tr.h"
#include "core/formats/picture/level_print.h"
#include "core/formats/world/world_layout.h"
#include "core/formats/world_formats.h"

#include <QPainter>

namespace tw {
namespace {

struct WorldPart {
    Printable picture;
    QRectF box;
};

Result<QImage> renderWorldParts(const std::vector<WorldPart> &parts, const QRect &area, double zoom)
{
    QImage picture = clearPicture(area.size());
    for (const WorldPart &part : parts) {
        const QPoint corner = (part.box.topLeft() * zoom).toPoint();
        const QRect shown = QRect(corner, (part.box.bottomRight() * zoom).toPoint() - QPoint(1, 1)) & area;
        if (shown.isEmpty())
            continue;
        const Result<QImage> drawn = part.picture.render(shown.translated(-corner), zoom);
        TW_TRY(drawn);
        blit(picture, Sprite(*drawn), shown.topLeft() - area.topLeft());
    }
    return picture;
}

void markWorldParts(const std::vector<WorldPart> &parts, QPainter &painter, const QRectF &shown, double dot)
{
    for (const WorldPart &part : parts) {
        if (!part.picture.mark || !part.box.intersects(shown))
            continue;
        painter.save();
        painter.translate(part.box.topLeft());
        part.picture.mark(painter, shown.translated(-part.box.topLeft()), dot);
        painter.restore();
    }
}

} // namespace

Result<ExportFiles> worldAsPng(const LoadedWorld &world, ExportJob &job)
{
    if (world.levels.empty())
        return fail(world.path, Tr::tr("the world has no levels, so there is no picture of it"),
                    Tr::tr("give some a place in \"world\""));
    const Result<std::vector<ResolvedLevel>> levels = resolveWorld(world, job);
    TW_TRY(levels);
    const auto parts = std::make_shared<std::vector<WorldPart>>();
    QRectF bounds;
    for (size_t index = 0; index < levels->size(); ++index) {
        const ResolvedLevel &level = (*levels)[index];
        const Result<Printable> picture = printableLevel(level, job);
        TW_TRY(picture);
        parts->push_back({*picture, pictureInWorld(level.grid(), world.places[index].cells.topLeft())});
        bounds |= parts->back().box;
    }
    for (WorldPart &part : *parts)
        part.box.translate(-bounds.topLeft());
    Printable whole{world.path, bounds.size()};
    whole.render = [parts](const QRect &area, double zoom) { return renderWorldParts(*parts, area, zoom); };
    whole.mark = [parts](QPainter &painter, const QRectF &shown, double dot) {
        markWorldParts(*parts, painter, shown, dot);
    };
    return printableAsPng(whole, job);
}

} // namespace tw
