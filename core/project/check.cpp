#include "core/project/check.h"

#include "core/art/view/resolved_level.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/board/board_conversion.h"
#include "core/board/board_file.h"
#include "core/image/image_reader.h"
#include "core/legend/forms/legend_file.h"
#include "core/level/file/level_file.h"
#include "core/project/level_checks.h"
#include "core/project/outcomes.h"
#include "core/project/plan/project_plan.h"
#include "core/project/world.h"
#include "core/script/script_program.h"
#include "core/tile/data_folder.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/tile_renderer.h"

#include <QFileInfo>
#include <QSet>

#include "core/art/rule_art.h"
#include "core/tile/pack/pack_usage.h"
#include <map>

namespace tw {
namespace {

bool hasLegendBeside(const QString &image)
{
    return QFileInfo::exists(resolveBeside(image, "legend.json")) ||
           QFileInfo::exists(resolveBeside(image, "config.php"));
}

/// Its words are checked with each level that uses it.
Diagnostics checkRuleFile(const QString &path, Progress &progress)
{
    const ArtCaches caches;
    ArtReader reader(caches, progress, {});
    loadRuleArt(path, caches, reader);
    return reader.finish().diagnostics;
}

struct CheckedProject {
    explicit CheckedProject(Project read)
        : project(std::move(read)), contents(listProject(project)), objects(contents, project.path)
    {
    }

    Project project;
    ProjectContents contents;
    ProjectObjects objects;
};

class Checker {
public:
    Checker(const CheckRequest &request, Progress &progress)
        : m_request(request), m_progress(progress), m_libraries(request.dataFolder), m_loader(request.legend)
    {
    }

    Diagnostics run()
    {
        if (const Status usable = m_request.dataFolder.isEmpty() ? Status() : checkDataFolder(m_request.dataFolder);
            !usable)
            return {usable.error()};
        checkLegend(m_request.legend);
        QStringList found;
        for (const QString &path : m_request.paths) {
            if (QFileInfo(path).isDir())
                found << listFiles(path, Depth::Recursive);
            else
                addNamed(path);
        }
        for (const QString &file : std::as_const(found))
            addDocument(file);
        addLevelsAmong(found);
        for (const Outcome &outcome : runTasks(m_tasks, m_request.jobs, m_progress))
            append(m_diagnostics, outcome.diagnostics);
        for (const QString &path : m_request.paths) {
            if (QFileInfo(path).isDir() && canonicalPath(findDataFolder(path)) == canonicalPath(path))
                append(m_diagnostics, unusedArtNote(path, m_progress));
        }
        return withoutRepeats(m_diagnostics);
    }

private:
    void addNamed(const QString &file)
    {
        if (!QFileInfo::exists(file))
            m_diagnostics.push_back(error(file, Tr::tr("the file does not exist")));
        else if (addDocument(file))
            return;
        else if (hasEnding(file, u".json") || isReadOnlyLegend(file))
            checkLegend(file);
        else
            addLevel(file);
    }

    /// False if the file's name does not tell what it is.
    bool addDocument(const QString &file)
    {
        if (hasEnding(file, tileFileEnding))
            add(file, [this, file] { return checkTileFile(file, m_libraries); });
        else if (hasEnding(file, scriptFileEnding))
            add(file, [this, file] { return checkScriptFile(file, m_request.dataFolder); });
        else if (isBoardFile(file))
            addBoard(file);
        else if (isLevelFile(file))
            addLevel(file);
        else if (hasEnding(file, u".rules.json"))
            add(file, [this, file] { return checkRuleFile(file, m_progress); });
        else if (isProjectFile(file))
            addProject(file);
        else if (isLegendByName(file))
            checkLegend(file);
        else
            return false;
        return true;
    }

    void addLevelsAmong(const QStringList &files)
    {
        QStringList candidates = files;
        candidates.removeIf([this](const QString &file) {
            return !formatOfExtension(file) || (m_request.legend.isEmpty() && !hasLegendBeside(file));
        });
        Outcome listing;
        for (const ListedLevel &level : levelsAmong(candidates, {.around = files + m_request.paths}, m_loader, listing))
            addLevel(level.path);
        for (const QString &file : files) {
            if (hasPictureExtension(file) && projectOf(file) && m_projectLevels.contains(canonicalPath(file)))
                addLevel(file);
        }
    }

    void addBoard(const QString &file)
    {
        Diagnostics reportedLater;
        if (const Result<Board> board = readBoard(file, reportedLater); board && m_request.legend.isEmpty())
            checkLegend(board->legend);
        add(file, [this, file] { return checkBoard(file, m_request.legend); });
    }

    void addLevel(const QString &path)
    {
        Outcome listing;
        for (const QString &legend : listLevel(path, m_loader, listing).legends) {
            if (QFileInfo::exists(legend))
                checkLegend(legend);
        }
        const CheckedProject *project = projectOf(path);
        add(path, [this, path, project] {
            Outcome outcome;
            if (const std::optional<LoadedLevel> level = m_loader.load(path, outcome)) {
                append(outcome, checkLevel(*level, project ? &project->objects : nullptr, m_progress));
                append(outcome.diagnostics, artProblemsOf(*level));
            }
            return outcome.diagnostics;
        });
    }

    /// Those of the legends' own art are checkLegend()'s.
    [[nodiscard]] Diagnostics artProblemsOf(const LoadedLevel &level) const
    {
        LevelArt art{.layers = loadLayerArt(level, m_artCaches, m_progress), .cache = m_artCaches.pieces};
        const auto addLegend = [&](const QString &key, const Matcher &matcher) {
            if (const LegendArtPtr loaded = m_legendArt.value(canonicalPath(matcher.legend().path)))
                art.legends[key] = loaded;
        };
        addLegend({}, *level.matcher);
        for (const auto &[path, matcher] : level.ownLegends)
            addLegend(path, *matcher);
        Diagnostics problems = art.layers->outcome.diagnostics;
        append(problems, ResolvedLevel(level, std::move(art)).missingPieces());
        return problems;
    }

    void addProject(const QString &file)
    {
        if (!isNew(file) || !valueOrReport(readProject(file, m_diagnostics)))
            return;
        const CheckedProject *checked = projectOf(file);
        if (!checked)
            return;
        const auto &[project, contents, objects] = *checked;
        const Plan plan = planProject(project, contents, false, m_request.jobs);
        append(m_diagnostics, plan.planning.diagnostics);
        append(m_diagnostics, findClashes(plan));
        for (const ListedLevel &level : contents.levels)
            addLevel(level.path);
        for (const QString &board : contents.boards)
            addBoard(board);
        for (const TileInput &tile : contents.tiles)
            addDocument(tile.path);
        m_tasks.push_back({file, [this, checked] {
                               const auto supply = [this](const QString &path, Outcome &outcome, Progress &) {
                                   return m_loader.load(path, outcome);
                               };
                               Outcome outcome;
                               loadWorld(checked->project.path,
                                         placedLevels(checked->project, checked->contents.levels), supply,
                                         m_request.jobs, outcome, m_progress);
                               return outcome;
                           }});
    }

    /// Null outside a project, and in one whose file cannot be read.
    const CheckedProject *projectOf(const QString &file)
    {
        const QString folder = QFileInfo(file).path();
        if (const auto known = m_byFolder.constFind(folder); known != m_byFolder.constEnd())
            return *known;
        const QString path = findProjectFile(folder);
        const auto [entry, isNewProject] = m_projects.try_emplace(canonicalPath(path));
        if (isNewProject && !path.isEmpty()) {
            Diagnostics reportedWithTheFile;
            if (const Result<Project> project = readProject(path, reportedWithTheFile)) {
                for (const ListedLevel &level : entry->second.emplace(*project).contents.levels)
                    m_projectLevels << canonicalPath(level.path);
            }
        }
        return m_byFolder[folder] = entry->second ? &*entry->second : nullptr;
    }

    void checkLegend(const QString &file)
    {
        if (file.isEmpty() || !isNew(file))
            return;
        if (const std::optional<Legend> legend = valueOrReport(readLegend(file, m_diagnostics))) {
            const LegendArtPtr art = loadLegendArt(*legend, m_artCaches, m_progress);
            append(m_diagnostics, art->outcome.diagnostics);
            m_legendArt.insert(canonicalPath(file), art);
        }
    }

    template <typename Value>
    std::optional<Value> valueOrReport(Result<Value> result)
    {
        if (result)
            return std::move(*result);
        m_diagnostics.push_back(result.error());
        return {};
    }

    bool isNew(const QString &file)
    {
        const qsizetype before = m_checked.size();
        m_checked << canonicalPath(file);
        return m_checked.size() > before;
    }

    void add(const QString &file, const std::function<Diagnostics()> &check)
    {
        if (isNew(file))
            m_tasks.push_back({file, [check] { return Outcome{check()}; }});
    }

    const CheckRequest &m_request;
    Progress &m_progress;
    AssetLibraries m_libraries;
    ArtCaches m_artCaches;
    QHash<QString, LegendArtPtr> m_legendArt;
    LevelLoader m_loader;
    std::map<QString, std::optional<CheckedProject>> m_projects;
    QHash<QString, const CheckedProject *> m_byFolder;
    QSet<QString> m_projectLevels;
    std::vector<Task> m_tasks;
    QSet<QString> m_checked;
    Diagnostics m_diagnostics;
};

} // namespace

Diagnostics checkPaths(const CheckRequest &request, Progress &progress)
{
    return Checker(request, progress).run();
}

} // namespace tw
