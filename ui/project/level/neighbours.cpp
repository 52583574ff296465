#include "ui/project/level/neighbours.h"

#include "core/base/tr.h"
#include "ui/common/settings.h"
#include "ui/level/level_editor.h"
#include "ui/project/document/project_document.h"
#include "ui/project/document/project_index.h"
#include "ui/project/world/world_scene.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

#include <algorithm>

namespace tw {

Neighbours::Neighbours(LevelEditor &editor) : m_editor(editor), m_isShown(setting("overlays/neighbours", true).toBool())
{
    addCommands();
    findProject();
    editor.canvas().viewport()->installEventFilter(this);
    connect(&editor.level(), &LevelDocument::gridChanged, this, &Neighbours::refresh);
    connect(&editor.level(), &Document::stateChanged, this, [this] {
        if (m_path != m_editor.level().path())
            findProject();
    });
    // Queued, since a project that is made around this level announces itself while it is being opened.
    connect(
        &editor.workspace(), &Workspace::documentAdded, this,
        [this] {
            if (!m_project)
                findProject();
        },
        Qt::QueuedConnection);
}

void Neighbours::addCommands()
{
    m_editor.commands().addSwitch(
        {"level.neighbours", Tr::tr("Neighbouring Levels"), {}, {}, Menu::View, 20}, [this] { return m_isShown; },
        [this](bool shown) {
            setSetting("overlays/neighbours", m_isShown = shown);
            m_editor.canvas().repaintAll();
        },
        [this] { return !m_beside.empty(); });
    for (const auto &[side, text] :
         {std::pair(WorldSide::North, Tr::tr("&North")), std::pair(WorldSide::East, Tr::tr("&East")),
          std::pair(WorldSide::South, Tr::tr("&South")), std::pair(WorldSide::West, Tr::tr("&West"))}) {
        const auto first = [this, side = side] { return std::ranges::find(m_beside, side, &Beside::side); };
        m_editor.commands().add(
            {QString("level.go.") + worldSideName(side),
             text,
             {},
             {},
             Menu::Project,
             20,
             Tr::tr("Go to the Nei&ghbour")},
            [this, first] { m_editor.workspace().showFile(QString(first()->path)); },
            [this, first] { return first() != m_beside.end(); });
    }
}

void Neighbours::findProject()
{
    if (m_project)
        m_project->index().disconnect(this);
    m_path = m_editor.level().path();
    m_project = ProjectDocument::around(m_editor.workspace(), m_path);
    if (m_project)
        connect(&m_project->index(), &ProjectIndex::worldChanged, this, &Neighbours::refresh);
    refresh();
}

void Neighbours::refresh()
{
    if (!std::exchange(m_beside, {}).empty())
        m_editor.canvas().repaintAll();
    if (!m_project)
        return;
    if (const quint64 serial = m_project->index().summaries().serialOf(m_path);
        std::exchange(m_summarySerial, serial) != serial)
        emit m_editor.problemsChanged();
    const WorldLayout &layout = m_project->index().layout();
    const int own = layout.indexOf(m_path);
    if (own < 0 || !layout.spots()[own].isPlaced)
        return;
    const Grid &grid = m_editor.level().grid();
    const QRect cells(layout.spots()[own].cells.topLeft(), grid.size);
    const QRectF inWorld = layout.boxOf(cells);
    const QTransform toOwn = QTransform::fromTranslate(-inWorld.x(), -inWorld.y()) *
                             QTransform::fromScale(grid.pictureRect().width() / inWorld.width(),
                                                   grid.pictureRect().height() / inWorld.height());
    for (const WorldLayout::Spot &spot : layout.spots()) {
        if (!spot.isPlaced || spot.path == m_path || !spot.cells.intersects(cells.adjusted(-1, -1, 1, 1)))
            continue;
        const std::vector<WorldNeighbour> touching = neighboursInWorld({{{}, cells}, {{}, spot.cells}}, 0);
        m_beside.push_back({spot.name, spot.path, toOwn.mapRect(layout.boxOf(spot.cells)),
                            toOwn.map(layout.outlineOf(spot.cells)),
                            touching.empty() ? std::nullopt : std::optional(touching.front().side)});
        m_editor.canvas().repaintAll();
    }
}

const Neighbours::Beside *Neighbours::besideAt(QPointF position) const
{
    const Grid &grid = m_editor.level().grid();
    if (!m_isShown || grid.contains(grid.cellAt(position)))
        return nullptr;
    const auto found = std::ranges::find_if(
        m_beside, [position](const Beside &each) { return each.outline.containsPoint(position, Qt::OddEvenFill); });
    return found == m_beside.end() ? nullptr : &*found;
}

void Neighbours::paintOver(QPainter &painter, const View &view)
{
    const Grid &grid = m_editor.level().grid();
    const QRectF own = grid.pictureRect();
    if (!m_isShown || m_beside.empty() || (!grid.isSlanted() && own.contains(view.exposed)))
        return;
    // Names stay below the verdict, which has the top corner.
    const QRectF sight = m_editor.canvas().viewport()->rect().adjusted(0, 2 * painter.fontMetrics().height(), 0, 0);
    for (const Beside &level : m_beside) {
        if (!level.box.intersects(view.exposed))
            continue;
        painter.save();
        painter.setOpacity(0.4);
        if (grid.fillsBoxes() && level.box.intersects(own))
            painter.setClipRegion(QRegion(level.box.toAlignedRect()) - own.toRect(), Qt::IntersectClip);
        m_project->index().pictures().paint(painter, view, level.path, level.box);
        painter.setOpacity(0.75);
        painter.resetTransform();
        painter.setPen(QPen(QColor(0, 0, 0, 90), 0));
        painter.drawPolyline(view.toScreen.map(level.outline));
        if (!grid.isSlanted())
            paintNameTag(painter, view.toScreen.mapRect(level.box) & sight, level.name, QColor(20, 22, 26));
        painter.restore();
    }
}

QString Neighbours::describe(QPointF position) const
{
    const Beside *level = besideAt(position);
    return level != nullptr ? Tr::tr("Click to go to %1").arg(level->name) : QString();
}

std::vector<Problem> Neighbours::problems()
{
    std::vector<Problem> found;
    const ItemSummary *summary = m_project ? m_project->index().summaries().of(m_path) : nullptr;
    for (const Diagnostic &diagnostic : summary != nullptr ? summary->acrossLevels : Diagnostics())
        found.push_back({diagnostic});
    return found;
}

/// The tool gets the events too, since a stroke or a selection may well begin outside the level.
bool Neighbours::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto &mouse = static_cast<const QMouseEvent &>(*event);
    const Beside *level = besideAt(m_editor.canvas().camera().toDocument(mouse.position()));
    const std::optional<quint64> revision = std::exchange(m_revisionAtPress, std::nullopt);
    if (level == nullptr || mouse.button() != Qt::LeftButton || mouse.modifiers() != Qt::NoModifier)
        return false;
    if (event->type() == QEvent::MouseButtonPress) {
        m_pressedAt = mouse.position();
        m_revisionAtPress = m_editor.level().revision();
    } else if (revision && (mouse.position() - m_pressedAt).manhattanLength() < QApplication::startDragDistance()) {
        QTimer::singleShot(0, this, [this, revision, path = level->path] {
            // A wide brush may have reached into this level.
            if (m_editor.level().revision() == revision)
                m_editor.workspace().showFile(path);
        });
    }
    return false;
}

} // namespace tw
