#include "ui/play/played_level.h"

#include "ui/document/workspace.h"
#include "ui/level/document/level_document.h"
#include "ui/level/view/cell_painting.h"
#include "ui/level/view/stack_painting.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace tw {

PlayedLevel::PlayedLevel(const LevelDocument &document, const Course &course, bool inArt)
    : m_course(course),
      m_whole(document.resolved()),
      m_shown(m_whole),
      m_inArt(inArt),
      m_art(document.workspace().jobs())
{
    for (const LayerId layer : document.level().cellLayers()) {
        auto &[info, sample] = m_erased[layer];
        info = document.level().image(layer).info;
        sample = document.erasedSample(layer, info);
    }
    for (QPoint cell; cell.y() < course.size.height(); cell.ry()++) {
        for (cell.rx() = 0; cell.x() < course.size.width(); cell.rx()++) {
            if (course.at(cell).doors != 0)
                m_doors.push_back(cell);
        }
    }
    m_art.setPlaying(true);
    restart();
}

void PlayedLevel::restart()
{
    m_taken.assign(m_course.targets.size(), false);
    m_keys = 0;
    LoadedLevel level = m_whole.source();
    if (m_course.start)
        takeAway(level, Role::Start, QRect(*m_course.start, QSize(1, 1)));
    m_shown = ResolvedLevel(level, m_whole.art());
}

void PlayedLevel::follow(const Game &game)
{
    if (m_taken == game.collected())
        return;
    LoadedLevel level = m_shown.source();
    for (size_t index = 0; index < m_taken.size(); ++index) {
        const CourseTarget &target = m_course.targets[index];
        if (game.collected()[index] && !m_taken[index] && target.role != Role::Goal)
            takeAway(level, target.role, target.cells);
    }
    for (const QPoint door : m_doors) {
        if (m_course.at(door).blocks(m_keys) && !m_course.at(door).blocks(game.player().stance.keys))
            takeAway(level, Role::Door, QRect(door, QSize(1, 1)));
    }
    m_taken = game.collected();
    m_keys = game.player().stance.keys;
    m_shown = ResolvedLevel(level, m_whole.art());
}

void PlayedLevel::takeAway(LoadedLevel &level, Role role, const QRect &cells) const
{
    const auto isOfRole = [role](const ObjectType *type) { return type != nullptr && type->role.kind == role; };
    for (LevelLayer &layer : level.level.layers) {
        if (auto *placed = layer.as<ObjectLayer>()) {
            placed->objects.removeIf([&](const ObjectPtr &object) {
                return isOfRole(level.typeOf(*object)) && object->box.intersects(cells);
            });
        } else if (auto *painted = layer.as<CellLayer>(); painted && painted->image.size() == m_course.size) {
            const Matcher &matcher = *level.matcherOf(layer.id);
            const auto hasRole = [&](int index) {
                const LegendEntry &entry = matcher.legend().entries[index];
                return entry.role.kind == role || (entry.object && isOfRole(matcher.legend().typeOf(*entry.object)));
            };
            CellImage &image = painted->image;
            if (std::ranges::any_of(matcher.match(image.info, image.cells.at(cells.topLeft())).entries, hasRole)) {
                image.info = m_erased.at(layer.id).first;
                image.cells.paint(CellSet(cells), m_erased.at(layer.id).second);
            }
        }
    }
}

void PlayedLevel::paint(QPainter &painter, const View &view, QPointF viewShift)
{
    const DrawOptions options{.shiftOf = [viewShift](const LevelLayer &layer) {
        const QPointF lag = QPointF(1, 1) - layer.parallax;
        return layer.offset + QPointF(viewShift.x() * lag.x(), viewShift.y() * lag.y()).toPoint();
    }};
    const bool inArt = m_inArt && m_art.paint(painter, view, m_shown, options);
    bool isLowest = true;
    for (const LevelLayer &layer : m_shown.source().level.layers) {
        if (!layer.visible)
            continue;
        painter.save();
        painter.setOpacity(layer.opacity);
        const View shifted = shiftView(painter, view, options.offsetOf(layer));
        if (layer.as<ObjectLayer>() != nullptr)
            paintObjectsWithoutArt(painter, layer, inArt);
        else if (!inArt && layer.as<CellLayer>() != nullptr)
            paintColors(painter, shifted, layer, std::exchange(isLowest, false));
        painter.restore();
    }
}

void PlayedLevel::paintColors(QPainter &painter, const View &view, const LevelLayer &layer, bool isLowest) const
{
    paintStackedColors(painter, view, m_shown.layer(layer.id)->grid, layer.as<CellLayer>()->image,
                       isLowest ? std::nullopt : std::optional(m_erased.at(layer.id).second));
}

/// Only those with a role, which the player must be able to see.
void PlayedLevel::paintObjectsWithoutArt(QPainter &painter, const LevelLayer &layer, bool inArt) const
{
    for (const ObjectPtr &object : layer.as<ObjectLayer>()->objects) {
        const ObjectType *type = m_shown.source().typeOf(*object);
        if (type != nullptr && type->role.kind != Role::None && !(inArt && m_shown.artOf(*object)))
            painter.fillRect(grid().objectBox(object->box), QColor::fromRgb(type->color.value_or(0xFF8C7AE6)));
    }
}

} // namespace tw
