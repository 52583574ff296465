#include "ui/project/world/world_editor.h"

#include "core/base/tr.h"
#include "ui/canvas/select_tool.h"
#include "ui/project/document/project_document.h"
#include "ui/project/document/project_index.h"
#include "ui/project/item_commands.h"
#include "ui/project/world/level_box_tool.h"

#include <QTimer>

#include <algorithm>
#include <numeric>

namespace tw {

WorldEditor::WorldEditor(const std::shared_ptr<ProjectDocument> &document)
    : CanvasEditor(document), m_project(*document), m_scene(m_project), m_levels(m_project, m_scene, canvas())
{
    canvas().setScene(&m_scene);
    addToolsAndCommands();
    m_levels.selectionChanged = [this] {
        if (m_scene.selection().size() == 1)
            emit levelSelected(m_scene.layout().spots()[m_scene.selection().front()].path);
    };
    connect(&m_project, &Document::changed, this, &WorldEditor::refresh);
    connect(&m_project.index(), &ProjectIndex::worldChanged, this, &WorldEditor::refresh);
    connect(&m_project.index(), &ProjectIndex::itemsChanged, this, &Editor::problemsChanged);
    connect(&m_project.index().summaries(), &ItemSummaries::changed, this, &Editor::problemsChanged);
    connect(&canvas(), &CanvasView::escaped, this, [this] { m_levels.select({}); });
}

void WorldEditor::addToolsAndCommands()
{
    const auto hasSelection = [this] { return !m_scene.selection().empty(); };
    QAction *open = commands().add(
        {"world.open", Tr::tr("&Edit the Level"), "level", {}, Menu::Kind, 10}, [this] { m_levels.openSelected(); },
        hasSelection);
    ActionSpec remove = standardAction(StandardAction::Delete);
    remove.text = Tr::tr("Take &Out of the World");
    QAction *unplace = commands().add(remove, [this] { m_levels.unplaceSelected(); }, hasSelection);
    commands().add(standardAction(StandardAction::SelectAll), [this] {
        Selectables::Items all(m_scene.layout().spots().size());
        std::iota(all.begin(), all.end(), 0);
        m_levels.select(all);
    });
    commands().add(standardAction(StandardAction::Deselect), [this] { m_levels.select({}); }, hasSelection);
    addNudgeCommands(commands(), canvas(), {"world.nudge", {}, {}, {}, Menu::Kind, 20, Tr::tr("&Nudge")}, m_levels);

    addTool(
        {"world.select", Tr::tr("&Select and Move"), "pointer", {{"V"}}},
        std::make_unique<SelectTool>(m_levels, canvas(), [this, open, unplace] { popUpActions({{open, unplace}}); }));
    const auto drawn = [this](const QRect &cells) {
        // Later, since a dialog has no place inside a gesture.
        QTimer::singleShot(0, this, [this, cells] {
            if (!addNewLevel(window(), m_project, cells.size(), cells.topLeft()).isEmpty())
                chooseTool("world.select");
        });
    };
    addTool({"world.box", Tr::tr("Draw a &New Level"), "level-box", {{"N"}}},
            std::make_unique<LevelBoxTool>(m_scene, canvas(), drawn));
}

void WorldEditor::selectLevel(const QString &path)
{
    if (const int index = m_scene.layout().indexOf(path); index >= 0 && !canvas().isInGesture()) {
        m_scene.select({index});
        canvas().reveal(m_scene.layout().boxOf(m_scene.layout().spots()[index].cells));
        canvas().repaintAll();
    }
}

void WorldEditor::refresh()
{
    m_scene.refresh();
    canvas().boundsChanged();
}

void WorldEditor::listWorldProblems(std::vector<Problem> &problems)
{
    const Project &project = m_project.project();
    const WorldLayout &layout = m_project.index().layout();
    ItemSummaries &summaries = m_project.index().summaries();
    const auto gridOf = [&](const WorldLayout::Spot &spot) {
        const ItemSummary *summary = summaries.of(spot.path);
        return summary != nullptr ? summary->grid : std::nullopt;
    };
    const auto add = [&](const WorldLayout::Spot &spot, const Diagnostic &diagnostic) {
        problems.push_back({diagnostic, {}, [this, path = spot.path] { selectLevel(path); }});
    };
    for (const auto &[earlier, later] : layout.overlaps()) {
        const WorldLayout::Spot &spot = layout.spots()[later];
        if (gridOf(spot) && gridOf(layout.spots()[earlier]))
            add(spot,
                warning(project.path, Tr::tr("\"%1\" overlaps \"%2\"").arg(spot.name, layout.spots()[earlier].name)));
    }
    QSet<QString> names;
    for (const WorldLayout::Spot &spot : layout.spots()) {
        names << spot.name;
        const std::optional<Grid> grid = gridOf(spot);
        if (spot.isPlaced && grid && (grid->style != layout.grid().style || grid->cell != layout.grid().cell))
            add(spot,
                error(project.path, Tr::tr("\"%1\" has another grid or cell size than the world").arg(spot.name)));
    }
    for (const WorldPosition &position : project.world) {
        if (names.contains(position.name) || !m_project.index().isListed())
            continue;
        const auto remove = [this, position] {
            Project after = m_project.project();
            std::erase(after.world, position);
            m_project.gesture().edit(Tr::tr("Take Out of the World"), after);
        };
        problems.push_back({warning(project.path, position.line,
                                    Tr::tr("the world places \"%1\", and there is no such level").arg(position.name)),
                            {{Tr::tr("Take Out of the World"), remove}}});
    }
}

std::vector<Problem> WorldEditor::problems()
{
    constexpr size_t mostListed = 300;
    std::vector<Problem> problems;
    const auto list = [&problems](const Diagnostics &diagnostics) {
        for (const Diagnostic &diagnostic : diagnostics) {
            if (problems.size() < mostListed && std::ranges::count(problems, diagnostic, &Problem::diagnostic) == 0)
                problems.push_back({diagnostic});
        }
    };
    list(m_project.warnings());
    list(m_project.index().diagnostics());
    listWorldProblems(problems);
    for (const ProjectItem &item : m_project.index().items()) {
        if (const ItemSummary *summary = m_project.index().summaries().of(item.path))
            list(summary->outcome.diagnostics);
    }
    problems.resize(std::min(problems.size(), mostListed));
    return problems;
}

} // namespace tw
