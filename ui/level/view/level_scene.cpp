#include "ui/level/view/level_scene.h"

#include "core/base/tr.h"
#include "core/level/cells/raster_operations.h"
#include "ui/level/view/art_mode.h"
#include "ui/level/view/cell_painting.h"
#include "ui/level/view/stack_painting.h"

#include <QPainter>
#include <QPainterPath>
#include <QStaticText>

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

bool isLightCell(QRgb color, const View &view)
{
    return qAlpha(color) < 128 ? view.palette.window().color().lightness() > 128
                               : qRed(color) * 3 + qGreen(color) * 6 + qBlue(color) > 1400;
}

void strokeCosmetic(QPainter &painter, const View &view, const QPainterPath &path, const QBrush &brush, double width)
{
    QPen pen(brush, width * std::max(1.0, std::floor(view.pixelRatio)), Qt::SolidLine, Qt::SquareCap);
    pen.setCosmetic(true);
    painter.strokePath(path, pen);
}

/// Stripes that are fixed to the picture, since dashes would restart with every partial repaint.
QBrush selectionStripes()
{
    QImage stripes(8, 8, QImage::Format_RGB32);
    for (int index = 0; index < 64; ++index)
        stripes.setPixel(index % 8, index / 8, (index % 8 + index / 8) % 8 < 4 ? 0xFF000000 : 0xFFFFFFFF);
    return stripes;
}

template <typename Visit>
void forEachExposedCell(const LevelDocument &document, const View &view, Visit visit)
{
    const QRect cells = exposedCells(document.cellGrid(), view);
    const CellImage &image = document.cells();
    Meanings &meanings = document.meaningsOf(document.cellLayer());
    for (int y = cells.top(); y <= cells.bottom() && !cells.isEmpty(); ++y) {
        image.cells.forEachRun(y, cells.left(), cells.right() + 1, [&](Sample sample, int left, int right) {
            const Meaning &meaning = meanings.of(sample);
            for (int x = left; x < right; ++x)
                visit(QPoint(x, y), meaning, image.info.colorOf(sample));
        });
    }
}

} // namespace

void LevelScene::paint(QPainter &painter, const View &view)
{
    drawCheckerboard(painter, view, bounds());
    const bool inArt = paintLayers(painter, view);

    painter.save();
    const LevelLayer &painted = *m_document.level().layer(m_document.cellLayer());
    const View cells = shiftView(painter, view, painted.offset);
    paintHighlight(painter, cells);
    if (view.showGrid)
        paintGridLines(painter, cells, m_document.cellGrid());
    if (painted.visible) {
        if (!inArt)
            paintMarkers(painter, cells);
        paintLabels(painter, cells);
        paintProblems(painter, cells);
    }
    paintGuides(painter, cells);
    paintSelection(painter, cells);
    painter.restore();

    for (const std::unique_ptr<LevelExtension> &extension : m_extensions) {
        painter.save();
        extension->paintOver(painter, view);
        painter.restore();
    }
}

QPoint LevelScene::shiftOf(const LevelLayer &layer) const
{
    // Tools work on a layer where it lies at rest, so nothing moves while one with parallax is being edited.
    const LevelLayer &active = m_document.activeLayer();
    if (!overlays.parallax || (active.as<PictureLayer>() == nullptr && active.parallax != QPointF(1, 1)))
        return layer.offset;
    const QRectF level = bounds();
    const QPointF way = QPointF(std::clamp(m_viewCentre.x(), level.left(), level.right()),
                                std::clamp(m_viewCentre.y(), level.top(), level.bottom())) -
                        level.center();
    return layer.offset + QPointF(way.x() * (1 - layer.parallax.x()), way.y() * (1 - layer.parallax.y())).toPoint();
}

std::optional<Scene::CursorCell> LevelScene::cursorCell(QPointF position, QPoint step) const
{
    const Grid grid = m_document.cellGrid();
    const QPoint offset = m_document.level().layer(m_document.cellLayer())->offset;
    const QPoint wanted = m_document.cellAt(position) + step;
    const QPoint cell(std::clamp(wanted.x(), 0, grid.size.width() - 1),
                      std::clamp(wanted.y(), 0, grid.size.height() - 1));
    return CursorCell{grid.centre(cell) + offset, grid.outline(cell).translated(offset)};
}

bool LevelScene::paintLayers(QPainter &painter, const View &view)
{
    constexpr double dimmed = 0.3;
    const LayerId active = m_document.activeLayer().id;
    m_art.options.undimmed = overlays.dimsOthers ? std::optional(active) : std::nullopt;
    const bool inArt = m_art.paint(painter, view);
    for (const LevelLayer &layer : m_document.level().layers) {
        if (!layer.visible)
            continue;
        if (!inArt && layer.as<PictureLayer>() != nullptr)
            m_art.paintPicture(painter, view, layer);
        painter.save();
        const View shifted = shiftView(painter, view, shiftOf(layer));
        painter.setOpacity(layer.opacity * (overlays.dimsOthers && layer.id != active ? dimmed : 1));
        if (!inArt && layer.as<CellLayer>() != nullptr)
            paintLayerColors(painter, shifted, m_document, layer.id, overlays.tellsChannels);
        for (const std::unique_ptr<LevelExtension> &extension : m_extensions)
            extension->paintLayer(painter, shifted, layer, inArt);
        painter.restore();
    }
    return inArt;
}

void LevelScene::paintHighlight(QPainter &painter, const View &view) const
{
    if (overlays.highlightedEntry < 0)
        return;
    const Raster &cells = m_document.cells().cells;
    Meanings &meanings = m_document.meaningsOf(m_document.cellLayer());
    const auto isHighlighted = [this, &meanings](Sample sample) {
        return std::ranges::binary_search(meanings.of(sample).entries, overlays.highlightedEntry);
    };
    paintCellColors(painter, view, m_document.cellGrid(), cells.rect(), [&](int y, int left, std::span<QRgb> colors) {
        cells.forEachRun(y, left, left + static_cast<int>(colors.size()), [&](Sample sample, int from, int to) {
            if (!isHighlighted(sample))
                std::fill(colors.begin() + (from - left), colors.begin() + (to - left), qRgba(70, 74, 84, 205));
        });
    });
    if (cellOnScreen(m_document.cellGrid(), view) >= 2) {
        const QRect around = exposedCells(m_document.cellGrid(), view).adjusted(-1, -1, 1, 1);
        drawOutline(painter, cellOutline(view, m_document.cellGrid(), cellsWhere(cells, around, isHighlighted)));
    }
}

void LevelScene::paintMarkers(QPainter &painter, const View &view) const
{
    const Grid grid = m_document.cellGrid();
    const double side = cellOnScreen(grid, view);
    if (!overlays.objectMarkers || side < 9)
        return;
    // It makes way for a label by moving up and to the right.
    const bool aside = overlays.labels != CellLabels::None && side >= 14;
    const double radius = std::min(side * (aside ? 0.11 : 0.2), 7.0) / view.zoom;
    const double shift = aside ? side * (grid.fillsBoxes() ? 0.32 : 0.22) / view.zoom : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    forEachExposedCell(m_document, view, [&](QPoint cell, const Meaning &meaning, QRgb color) {
        if (meaning.objects.empty())
            return;
        const QPointF centre = grid.centre(cell) + QPointF(shift, -shift);
        const std::array diamond{centre - QPointF(0, radius), centre + QPointF(radius, 0), centre + QPointF(0, radius),
                                 centre - QPointF(radius, 0)};
        painter.setBrush(isLightCell(color, view) ? QColor(0, 0, 0, 130) : QColor(255, 255, 255, 190));
        painter.drawConvexPolygon(diamond.data(), diamond.size());
    });
    painter.restore();
}

QString LevelScene::labelOf(const Meaning &meaning) const
{
    if (meaning.unknown)
        return "?";
    if (overlays.labels == CellLabels::Values)
        return displayText(meaning.value).simplified();
    return meaning.entries.empty() ? QString() : m_document.legend().entries[meaning.entries[0]].label().simplified();
}

void LevelScene::paintLabels(QPainter &painter, const View &view) const
{
    const Grid grid = m_document.cellGrid();
    const double side = cellOnScreen(grid, view);
    if (overlays.labels == CellLabels::None || side < 14)
        return;
    painter.save();
    painter.resetTransform();
    QFont font = painter.font();
    font.setPixelSize(std::clamp(qRound(side * (overlays.labels == CellLabels::Values ? 0.45 : 0.27)), 8, 16));
    painter.setFont(font);
    const QFontMetricsF metrics(font);
    std::map<int, QStaticText> labels;
    forEachExposedCell(m_document, view, [&](QPoint cell, const Meaning &meaning, QRgb color) {
        const auto [label, isNew] = labels.try_emplace(meaning.id);
        if (isNew) {
            // Cut rather than elided, since an ellipsis would fill a small cell by itself.
            QString text = labelOf(meaning).left(40);
            while (text.size() > 1 && metrics.horizontalAdvance(text) > grid.cell.width() * view.zoom - 2)
                text.chop(1);
            label->second.setTextFormat(Qt::PlainText);
            label->second.setText(text);
            label->second.prepare({}, font);
        }
        const QSizeF half = label->second.size() / 2;
        painter.setPen(isLightCell(color, view) ? QColor(0, 0, 0, 190) : QColor(255, 255, 255, 220));
        painter.drawStaticText(view.toScreen.map(grid.centre(cell)) - QPointF(half.width(), half.height()),
                               label->second);
    });
    painter.restore();
}

std::vector<int> LevelScene::overusedEntries() const
{
    std::vector<int> overused;
    const Census *census = m_document.analysis().census(m_document.cellLayer());
    if (census == nullptr)
        return {};
    const std::vector<qint64> &counts = census->cellsByEntry();
    for (int index = 0; index < std::ssize(counts); ++index) {
        if (const std::optional<int> max = m_document.legend().entries[index].max; max && counts[index] > *max)
            overused.push_back(index);
    }
    return overused;
}

void LevelScene::paintProblems(QPainter &painter, const View &view) const
{
    const Census *census = m_document.analysis().census(m_document.cellLayer());
    if (census == nullptr)
        return;
    const std::vector<int> overused = overusedEntries();
    qint64 faulty = census->unknownCells();
    for (const int entry : overused)
        faulty += census->cellsByEntry()[entry];
    // From afar, the outlines of a photograph's cells would only hide it.
    const Grid grid = m_document.cellGrid();
    if (!overlays.problems || faulty == 0 || (faulty > 20'000 && cellOnScreen(grid, view) < 4))
        return;
    Meanings &meanings = m_document.meaningsOf(m_document.cellLayer());
    const auto isFaulty = [&](Sample sample) {
        const Meaning &meaning = meanings.of(sample);
        return meaning.unknown || std::ranges::find_first_of(meaning.entries, overused) != meaning.entries.end();
    };
    const QRect around = exposedCells(grid, view).adjusted(-1, -1, 1, 1);
    const QPainterPath outline = cellOutline(view, grid, cellsWhere(m_document.cells().cells, around, isFaulty));
    strokeCosmetic(painter, view, outline, Qt::white, 4);
    strokeCosmetic(painter, view, outline, QColor(0xE5, 0x1F, 0x3A), 2);
}

void LevelScene::paintGuides(QPainter &painter, const View &view) const
{
    const QRectF visible = bounds() & view.exposed;
    QPainterPath guides;
    const Grid grid = m_document.cellGrid();
    for (const Qt::Orientation direction : {Qt::Horizontal, Qt::Vertical}) {
        if (overlays.mirror.testFlag(direction) && !visible.isEmpty()) {
            guides.moveTo(grid.mirrorLine(direction).p1());
            guides.lineTo(grid.mirrorLine(direction).p2());
        }
    }
    guides.addPath(cellOutline(view, grid, CellSet(overlays.revealed)));
    strokeCosmetic(painter, view, guides, Qt::white, 4);
    strokeCosmetic(painter, view, guides, view.palette.brush(QPalette::Active, QPalette::Highlight), 2);
}

void LevelScene::paintSelection(QPainter &painter, const View &view) const
{
    const CellSet &selection = m_document.selection();
    if (selection.isEmpty())
        return;
    QColor tint = view.palette.color(QPalette::Active, QPalette::Highlight);
    tint.setAlpha(36);
    fillCells(painter, view, m_document.cellGrid(), selection, tint.rgba());
    const QPainterPath outline = view.toScreen.map(cellOutline(view, m_document.cellGrid(), selection));
    painter.save();
    painter.resetTransform();
    strokeCosmetic(painter, view, outline, selectionStripes(), 2);
    painter.restore();
}

QString LevelScene::describe(QPointF position) const
{
    QStringList parts{describeCell(m_document.cellAt(position))};
    for (const std::unique_ptr<LevelExtension> &extension : m_extensions)
        parts << extension->describe(position);
    parts.removeAll(QString());
    return parts.join("   ");
}

QString LevelScene::describeCell(QPoint cell) const
{
    if (!m_document.cellGrid().contains(cell))
        return {};
    if (m_document.activeLayer().as<CellLayer>() == nullptr)
        return QString("(%1, %2)").arg(cell.x()).arg(cell.y());
    const CellImage &level = m_document.cells();
    const Meaning &meaning = m_document.meaningsOf(m_document.cellLayer()).of(level.cells.at(cell));
    QStringList names;
    for (const int entry : meaning.entries)
        names << m_document.legend().entries[entry].label();
    if (names.isEmpty())
        names << (meaning.unknown ? Tr::tr("Unknown colour") : Tr::tr("Transparent"));
    QStringList parts{QString("(%1, %2)").arg(cell.x()).arg(cell.y()),
                      names.join(" + ") + " = " + displayText(meaning.value).left(40),
                      '#' + colorText(level.colorAt(cell))};
    if (m_document.legend().flipY)
        parts.insert(1, Tr::tr("y %1 in the JSON").arg(level.size().height() - 1 - cell.y()));
    if (const QSize selected = m_document.selection().bounds().size(); !selected.isEmpty())
        parts << Tr::tr("selection %1×%2").arg(selected.width()).arg(selected.height());
    return parts.join("   ");
}

} // namespace tw
