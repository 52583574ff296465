#include "core/project/plan/project_plan.h"

#include "core/base/files/paths.h"
#include "core/base/json/json_writer.h"
#include "core/base/tr.h"
#include "core/project/level_checks.h"
#include "core/project/outcomes.h"
#include "core/project/patterns.h"
#include "core/project/plan/board_steps.h"
#include "core/project/plan/level_steps.h"
#include "core/project/plan/tile_steps.h"
#include "core/project/world.h"

#include <algorithm>

namespace tw {
namespace {

/// Reads levels in one way, and checks each once however many targets it has.
struct CheckedLevels {
    CheckedLevels(const Project &project, const ExportOptions &options, std::shared_ptr<const ProjectObjects> others)
        : loader(options.legendPath, options.overrides, &project), objects(std::move(others))
    {
    }

    std::optional<LoadedLevel> supply(const QString &path, Outcome &outcome, Progress &progress)
    {
        std::optional<LoadedLevel> level = loader.load(path, outcome);
        if (!level)
            return level;
        std::unique_lock lock(mutex);
        if (!checked.contains(path)) {
            lock.unlock();
            const Outcome found = checkLevel(*level, objects.get(), progress);
            lock.lock();
            checked.insert(path, found);
        }
        append(outcome, checked[path]);
        return level;
    }

    LevelLoader loader;
    std::shared_ptr<const ProjectObjects> objects;
    std::mutex mutex;
    QHash<QString, Outcome> checked;
};

class ProjectPlanner {
public:
    ProjectPlanner(const Project &project, const ProjectContents &contents, bool strict, int jobs)
        : m_project(project),
          m_contents(contents),
          m_common{.strict = strict, .jobs = jobs},
          m_objects(std::make_shared<const ProjectObjects>(contents, project.path))
    {
    }

    Plan plan()
    {
        m_plan.planning = m_contents.outcome;
        append(m_plan.planning.diagnostics, unknownWorldNames(m_project, m_contents.levels));
        addInputs();
        for (const ProjectTarget &target : m_project.targets)
            recordFailure(addTarget(target), m_plan.planning);
        addChecks();
        m_plan.inputs.removeDuplicates();
        return std::move(m_plan);
    }

private:
    /// What no target converts is a source all the same.
    void addInputs()
    {
        const LevelLoader &loader = levelsReadAs({})->loader;
        m_plan.inputs << m_project.path << filesOfLegends(m_contents.legends, loader);
        for (const ListedLevel &level : m_contents.levels)
            m_plan.inputs << level.files;
        for (const QString &board : m_contents.boards)
            m_plan.inputs << filesOfBoard(board);
        for (const TileInput &tile : m_contents.tiles)
            m_plan.inputs << tile.path;
    }

    std::shared_ptr<CheckedLevels> levelsReadAs(const ExportOptions &options)
    {
        const LegendOverrides &keys = options.overrides;
        std::shared_ptr<CheckedLevels> &levels =
            m_readers[{options.legendPath, keys.scale, keys.tolerance, keys.flipY, keys.tileSize}];
        if (!levels) {
            levels = std::make_shared<CheckedLevels>(m_project, options, m_objects);
            if (!options.legendPath.isEmpty())
                m_plan.inputs << filesOfLegends({options.legendPath}, levels->loader);
        }
        return levels;
    }

    LevelSupply supplyFor(const ExportOptions &options)
    {
        return std::bind_front(&CheckedLevels::supply, levelsReadAs(options));
    }

    template <typename Items, typename Names>
    Items chosenBy(const ProjectTarget &target, const Items &items, const Names &namesOf)
    {
        if (target.only.isEmpty())
            return items;
        Items chosen;
        QSet<QString> used;
        std::ranges::copy_if(items, std::back_inserter(chosen), [&](const auto &item) {
            bool fits = false;
            for (const QString &pattern : target.only) {
                if (std::ranges::any_of(namesOf(item),
                                        [&](const QString &name) { return fitsPattern(name, pattern); })) {
                    fits = true;
                    used << pattern;
                }
            }
            return fits;
        });
        for (const QString &pattern : target.only) {
            if (!used.contains(pattern))
                m_plan.planning.diagnostics.push_back(warning(
                    m_project.path, target.line, Tr::tr("\"only\" has \"%1\", which no name fits").arg(pattern)));
        }
        return chosen;
    }

    std::vector<ListedLevel> levelsOf(const ProjectTarget &target)
    {
        return chosenBy(target, m_contents.levels, [](const ListedLevel &level) { return QStringList(level.name); });
    }

    [[nodiscard]] Status checkFitsOneFile(const ProjectTarget &target, const ExportOrder &order, qsizetype count) const
    {
        if (count <= 1 || isFolderTarget(order.target))
            return {};
        return fail(m_project.path, target.line,
                    Tr::tr("this target makes %1 files, so \"to\" must be a folder").arg(count),
                    Tr::tr("end it with a slash, or choose one name with \"only\""));
    }

    Status addTarget(const ProjectTarget &target)
    {
        const Result<ExportOptions> options = targetOptions(target, m_project.path);
        TW_TRY(options);
        ExportOrder order = m_common;
        order.format = chooseFormat(formatsOf(target.of), target.format, {});
        order.target = m_project.resolved(target.to) + (target.isToFolder() ? "/" : "");
        order.options = *options;
        order.settings = QString::fromStdString(toJsonText(target.keys));
        switch (target.of) {
        case ExportSubject::Levels:
            return addLevelTarget(target, order);
        case ExportSubject::Boards:
            return addBoardTarget(target, order);
        case ExportSubject::Tiles:
            return addTileTarget(target, order);
        case ExportSubject::World:
            break;
        }
        m_checksWorld = m_checksWorld || target.only.isEmpty();
        addWorldStep(levelsOf(target), order);
        return {};
    }

    Status addLevelTarget(const ProjectTarget &target, const ExportOrder &order)
    {
        std::vector<ListedLevel> levels = levelsOf(target);
        if (const std::optional<LevelOrder> sort = order.options.order)
            std::ranges::sort(levels, sort == LevelOrder::Natural ? naturalLess : byteOrderLess, orderingName);
        if (const QString &legend = order.options.legendPath; !legend.isEmpty()) {
            for (ListedLevel &level : levels)
                level.legends.prepend(level.legendPath = legend);
        }
        if (order.format->id == "json" && !isFolderTarget(order.target)) {
            if (!reportNamesakes(levels, m_plan.planning.diagnostics).isEmpty())
                return {};
            addLevelArrayStep(m_plan, m_project.path, levels, order, supplyFor(order.options));
        } else {
            TW_TRY(checkFitsOneFile(target, order, std::ssize(levels)));
            addLevelSteps(m_plan, levels, order, supplyFor(order.options));
        }
        for (const ListedLevel &level : levels)
            m_checked << level.path;
        return {};
    }

    Status addBoardTarget(const ProjectTarget &target, const ExportOrder &order)
    {
        const QStringList boards =
            chosenBy(target, m_contents.boards, [](const QString &path) { return QStringList(documentStem(path)); });
        TW_TRY(checkFitsOneFile(target, order, boards.size()));
        addBoardSteps(m_plan, boards, order);
        return {};
    }

    Status addTileTarget(const ProjectTarget &target, const ExportOrder &order)
    {
        const std::vector<TileInput> tiles = chosenBy(target, m_contents.tiles, [](const TileInput &tile) {
            return QStringList{documentStem(tile.path), tile.pictureName.section('.', 0, -2)};
        });
        if (order.format->id != "atlas")
            TW_TRY(checkFitsOneFile(target, order, std::ssize(tiles)));
        addTileSteps(m_plan, m_project.path, tiles, order);
        return {};
    }

    /// An order without a format only checks.
    void addWorldStep(const std::vector<ListedLevel> &levels, const ExportOrder &order)
    {
        if (!reportNamesakes(levels, m_plan.planning.diagnostics).isEmpty())
            return;
        const std::vector<PlacedLevel> placed = placedLevels(m_project, levels);
        Step &step = m_plan.steps.emplace_back(order.format ? order.stepFor(m_project.path, order.target)
                                                            : Step{m_project.path, m_project.path});
        step.settings += '\n' + m_project.legend;
        QStringList names;
        for (const auto &[position, path] : placed) {
            names << position.name;
            step.settings +=
                QString("\n%1 %2 %3 ").arg(position.cell.x()).arg(position.cell.y()).arg(position.line) + path;
        }
        if (order.format)
            step.outputs = worldOutputs(*order.format, order.target, names);
        step.run = [placed, order, path = m_project.path, supply = supplyFor(order.options)](const Delivery &deliver,
                                                                                             Progress &progress) {
            Outcome outcome;
            const std::optional<LoadedWorld> world = loadWorld(path, placed, supply, order.jobs, outcome, progress);
            if (world && order.format && !stopsOutput(outcome.diagnostics, order.strict))
                append(outcome, exportWorld(*world, *order.format, order.requestFor(order.target, deliver), progress));
            return outcome;
        };
    }

    void addChecks()
    {
        for (const ListedLevel &level : m_contents.levels) {
            if (m_checked.contains(level.path))
                continue;
            const auto check = [path = level.path, supply = supplyFor({})](const Delivery &, Progress &progress) {
                Outcome outcome;
                supply(path, outcome, progress);
                return outcome;
            };
            m_plan.steps.push_back({level.path, level.path, level.legendPath, {}, check});
        }
        if (!m_checksWorld && m_project.world.size() > 1)
            addWorldStep(m_contents.levels, m_common);
    }

    using Reading =
        std::tuple<QString, std::optional<int>, std::optional<int>, std::optional<bool>, std::optional<int>>;

    const Project &m_project;
    const ProjectContents &m_contents;
    ExportOrder m_common;
    std::shared_ptr<const ProjectObjects> m_objects;
    std::map<Reading, std::shared_ptr<CheckedLevels>> m_readers;
    QSet<QString> m_checked;
    bool m_checksWorld = false;
    Plan m_plan;
};

} // namespace

Plan planProject(const Project &project, const ProjectContents &contents, bool strict, int jobs)
{
    return ProjectPlanner(project, contents, strict, jobs).plan();
}

} // namespace tw
