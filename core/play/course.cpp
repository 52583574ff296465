#include "core/play/course.h"

#include "core/base/tr.h"
#include "core/level/meaning/meanings.h"
#include "core/level/objects/listed_objects.h"

#include <QFileInfo>
#include <QTransform>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace tw {
namespace {

constexpr qint64 mostCourseCells = qint64{1} << 26;

/// A role where it applies.
struct Placement {
    PlayRole role;
    QRectF box; ///< In the main layer's cells.
};

struct PortalPlacement {
    QRectF box;
    ObjectRef exit;
};

/// Adds the roles of a level up. Locks and portals come last, as they depend on everything else.
class CourseBuilder {
public:
    CourseBuilder(const LoadedLevel &level, Course &course) : m_level(level), m_course(course) {}

    Status build()
    {
        for (const LevelLayer &layer : m_level.level.layers) {
            const auto *cells = layer.as<CellLayer>();
            const QTransform toMain = cells ? scaleToMain(layer.id) : QTransform();
            if (cells)
                addCells(layer.id, toMain);
            if (!cells || paintsObjects(layer.id)) {
                TW_TRY(forEachObject(m_level, layer.id, [&](const ListedObject &object) -> Status {
                    addObject(object, toMain);
                    return {};
                }));
            }
        }
        addPortals();
        if (m_startBox)
            m_course.start = footing(*m_startBox);
        return addLocks();
    }

private:
    /// A layer whose legend sets another `cell` has cells of another size.
    [[nodiscard]] QTransform scaleToMain(LayerId layer) const
    {
        const QSizeF own = m_level.level.image(layer).size();
        const std::optional<QSize> ownCell = m_level.matcherOf(layer)->legend().cell;
        const std::optional<QSize> mainCell = m_level.legend().cell;
        if (ownCell && mainCell)
            return QTransform::fromScale(1.0 * ownCell->width() / mainCell->width(),
                                         1.0 * ownCell->height() / mainCell->height());
        return QTransform::fromScale(m_course.size.width() / own.width(), m_course.size.height() / own.height());
    }

    [[nodiscard]] bool paintsObjects(LayerId layer) const
    {
        return std::ranges::any_of(m_level.matcherOf(layer)->legend().entries,
                                   [](const LegendEntry &entry) { return entry.object.has_value(); });
    }

    /// The roles of a cell apart from its objects'.
    static std::vector<PlayRole> rolesOf(const Meaning &meaning, const Legend &legend)
    {
        std::vector<PlayRole> roles;
        for (size_t i = 0; i < meaning.entries.size(); ++i) {
            const LegendEntry &entry = legend.entries[meaning.entries[i]];
            if (!entry.object && entry.role.kind != Role::None)
                roles.push_back(entry.role);
            if (entry.sheet && entry.sheet->pieces.contains(meaning.pieces[i].number))
                roles.push_back(entry.sheet->pieces.at(meaning.pieces[i].number).role);
        }
        return roles;
    }

    void addCells(LayerId layer, const QTransform &toMain)
    {
        const CellImage &image = m_level.level.image(layer);
        Meanings meanings(m_level.matcherOf(layer), image.info, m_level.matcher);
        std::map<int, std::vector<PlayRole>> rolesByMeaning;
        for (int y = 0; y < image.size().height(); ++y) {
            image.cells.forEachRun(y, 0, image.size().width(), [&](Sample sample, int left, int right) {
                const Meaning &meaning = meanings.of(sample);
                auto [roles, added] = rolesByMeaning.try_emplace(meaning.id);
                if (added)
                    roles->second = rolesOf(meaning, meanings.legend());
                for (const PlayRole &role : roles->second) {
                    // Each cell of a run of pickups is one of its own.
                    const bool counted = role.kind == Role::Pickup || role.kind == Role::Key || role.kind == Role::Goal;
                    const int width = counted ? 1 : right - left;
                    for (int x = left; x < right; x += width)
                        add(role, toMain.mapRect(QRectF(x, y, width, 1)));
                }
            });
        }
    }

    void addObject(const ListedObject &object, const QTransform &toMain)
    {
        QRectF box = toMain.mapRect(object.box);
        if (object.placed) {
            const QRectF upright =
                object.placed->hasPoints() ? object.placed->points.boundingRect() : QRectF({}, box.size());
            box = QTransform().rotate(object.placed->rotation).mapRect(upright).translated(box.topLeft());
            m_boxes[object.placed->id] = box;
        }
        const PlayRole ofType = object.described ? object.described->role : PlayRole();
        const PlayRole ofEntry =
            object.placed ? PlayRole() : m_level.matcherOf(object.layer)->legend().entries[object.entry].role;
        if (ofEntry.kind != Role::None && ofEntry.kind != ofType.kind)
            addObjectRole(object, box, ofEntry, {});
        if (ofType.kind != Role::None)
            addObjectRole(object, box, ofType, ofEntry);
    }

    /// An object's own `lock` and `power` beat its entry's, which beat its type's.
    void addObjectRole(const ListedObject &object, const QRectF &box, PlayRole role, const PlayRole &ofEntry)
    {
        if (!ofEntry.lock.isEmpty())
            role.lock = ofEntry.lock;
        if (ofEntry.power)
            role.power = ofEntry.power;
        if (const auto lock = object.fields.find("lock"); lock != object.fields.end() && !lock->is_null())
            role.lock = displayText(*lock).isEmpty() ? role.lock : displayText(*lock);
        if (const auto power = object.fields.find("power"); power != object.fields.end())
            role.power = wholeNumber(*power, 0, longestJump) ? wholeNumber(*power, 0, longestJump) : role.power;
        if (role.kind != Role::Portal)
            return add(role, box);
        bool first = true;
        forEachRef(object.fields, [&](const std::string &, const ObjectRef &ref) {
            if (std::exchange(first, false))
                m_portals.push_back({box, ref});
        });
    }

    /// The cells that a box overlaps, of which a box without a size has one.
    [[nodiscard]] QRect cellsOf(const QRectF &box) const
    {
        constexpr double roundingSlack = 1e-6;
        const auto whole = [](double place) { return static_cast<int>(std::clamp(std::floor(place), -1e6, 1e6)); };
        const QPoint first(whole(box.left() + roundingSlack), whole(box.top() + roundingSlack));
        const QPoint last(std::max(first.x(), whole(box.right() - roundingSlack)),
                          std::max(first.y(), whole(box.bottom() - roundingSlack)));
        return QRect(first, last) & QRect({}, m_course.size);
    }

    /// Where a player is put down in a box: a platformer's stands on its floor, though the box may dip into that.
    [[nodiscard]] QPoint footing(const QRectF &box) const
    {
        const QRect cells = cellsOf(box);
        if (m_course.settings.movement != Movement::Platformer)
            return cells.topLeft();
        const QPoint lowest = cells.bottomLeft();
        const QPoint above = lowest - QPoint(0, 1);
        const bool dips = box.bottom() < lowest.y() + 0.5 && m_course.at(lowest).solid;
        return dips && m_course.contains(above) && !m_course.at(above).solid ? above : lowest;
    }

    template <typename Change>
    void change(const QRect &cells, Change &&changeTerrain)
    {
        std::optional<std::pair<quint32, quint32>> last;
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); ++x) {
                quint32 &id = m_course.terrainOfCell[m_course.indexOf({x, y})];
                if (!last || last->first != id) {
                    Terrain terrain = m_course.terrains[id];
                    changeTerrain(terrain);
                    const auto [known, added] = m_terrainIds.try_emplace(terrain, m_course.terrains.size());
                    if (added)
                        m_course.terrains.push_back(terrain);
                    last = {id, known->second};
                }
                id = last->second;
            }
        }
    }

    void add(const PlayRole &role, const QRectF &box)
    {
        const QRect cells = cellsOf(box);
        if (cells.isEmpty())
            return;
        const auto readingOrder = [](QPoint cell) { return std::pair(cell.y(), cell.x()); };
        if (role.kind == Role::Start && (!m_startBox || readingOrder(cells.topLeft()) < m_startRank)) {
            m_startBox = box;
            m_startRank = readingOrder(cells.topLeft());
        }
        if (role.kind == Role::Key || role.kind == Role::Door)
            return m_locks[role.lock].push_back({role, box});
        if (role.kind == Role::Pickup || role.kind == Role::Goal)
            m_course.targets.push_back({role.kind, cells});
        const int power = role.power.value_or(std::min(2 * m_course.settings.jumpHeight, longestJump));
        change(cells, [&](Terrain &terrain) {
            terrain.solid |= role.kind == Role::Solid || role.kind == Role::Spring;
            terrain.platform |= role.kind == Role::Platform;
            terrain.ladder |= role.kind == Role::Ladder;
            terrain.hazard |= role.kind == Role::Hazard;
            terrain.goal |= role.kind == Role::Goal;
            if (role.kind == Role::Spring)
                terrain.power = std::max(terrain.power, power);
        });
    }

    void addPortals()
    {
        const QString ownFile = QFileInfo(m_level.path).fileName();
        for (const PortalPlacement &portal : m_portals) {
            const QString &level = portal.exit.level;
            if (!level.isEmpty() && ownFile.compare(level + ".level.json", Qt::CaseInsensitive) != 0) {
                add({.kind = Role::Goal}, portal.box);
            } else if (m_boxes.contains(portal.exit.id) && !cellsOf(m_boxes[portal.exit.id]).isEmpty()) {
                const int index = static_cast<int>(m_course.portalExits.size());
                m_course.portalExits.push_back(footing(m_boxes[portal.exit.id]));
                change(cellsOf(portal.box), [&](Terrain &terrain) { terrain.portal = index; });
            }
        }
    }

    /// A door that no key fits is a wall and a key that fits no door a pickup, which keeps the search small.
    Status addLocks()
    {
        if (std::cmp_greater(m_locks.size(), mostLocks))
            return fail(m_level.path,
                        Tr::tr("%1 different locks are past the limit of %2").arg(m_locks.size()).arg(mostLocks),
                        Tr::tr("let some doors share a \"lock\""));
        int used = 0;
        for (const auto &[name, placements] : m_locks) {
            const auto isKey = [](const Placement &placement) { return placement.role.kind == Role::Key; };
            const bool opens = std::ranges::any_of(placements, isKey) && !std::ranges::all_of(placements, isKey);
            const KeySet bit = opens ? 1 << used++ : 0;
            for (const Placement &placement : placements) {
                if (isKey(placement))
                    m_course.targets.push_back({Role::Key, cellsOf(placement.box), bit});
                change(cellsOf(placement.box), [&](Terrain &terrain) {
                    (isKey(placement) ? terrain.keys : terrain.doors) |= bit;
                    terrain.solid |= !opens && !isKey(placement);
                });
            }
        }
        return {};
    }

    const LoadedLevel &m_level;
    Course &m_course;
    std::map<Terrain, quint32> m_terrainIds{{Terrain(), 0}};
    std::map<QString, std::vector<Placement>> m_locks;
    std::map<ObjectId, QRectF> m_boxes;
    std::vector<PortalPlacement> m_portals;
    std::optional<QRectF> m_startBox;
    std::pair<int, int> m_startRank;
};

} // namespace

bool Course::hasGoal() const
{
    return std::ranges::any_of(terrains, &Terrain::goal);
}

Status Course::checkEnds() const
{
    const QString remedy = Tr::tr("give an entry or a type \"role\": \"%1\", and put it in the level");
    if (!start)
        return fail(path, Tr::tr("the level has no start"), remedy.arg("start"));
    if (!hasGoal())
        return fail(path, Tr::tr("the level has no goal"), remedy.arg("goal"));
    return {};
}

std::optional<PlaySettings> playSettingsOf(const LoadedLevel &level)
{
    return level.matcher->legend().play ? level.matcher->legend().play : level.legend().play;
}

Result<Course> readCourse(const LoadedLevel &level)
{
    const QString &legendPath = level.matcher->legend().path;
    const std::optional<PlaySettings> settings = playSettingsOf(level);
    if (!settings)
        return fail(legendPath, Tr::tr("the legend does not say how the player moves"),
                    Tr::tr("add \"version\": 2 and \"play\": {\"movement\": \"platformer\"} or \"top-down\", and give "
                           "entries a \"role\""));
    Course course{.path = level.path, .settings = *settings, .grid = level.legend().grid, .size = level.level.size()};
    if (settings->movement == Movement::Platformer && course.grid.kind != GridKind::Square)
        return fail(legendPath, Tr::tr("the movement \"platformer\" needs a square grid"), Tr::tr("use \"top-down\""));
    const qint64 cells = qint64{course.size.width()} * course.size.height();
    if (cells > mostCourseCells)
        return fail(level.path,
                    Tr::tr("%1 cells are past the limit of %2 for playing").arg(cells).arg(mostCourseCells));
    course.terrainOfCell.resize(cells);
    TW_TRY(CourseBuilder(level, course).build());
    return course;
}

} // namespace tw
