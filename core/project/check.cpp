#include "core/project/check.h"

#include "core/art/legend_art.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/board/board_conversion.h"
#include "core/board/board_file.h"
#include "core/formats/side_files.h"
#include "core/image/image_reader.h"
#include "core/legend/legend_file.h"
#include "core/project/level_batch.h"
#include "core/script/script_program.h"
#include "core/tile/data_folder.h"
#include "core/tile/tile_file.h"
#include "core/tile/tile_renderer.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace tw {
namespace {

bool isLegendByName(const QString &file)
{
    return hasEnding(file, u"legend.json") || hasEnding(file, u"config.php");
}

bool hasLegendBeside(const QString &image)
{
    return QFileInfo::exists(resolveBeside(image, "legend.json")) ||
           QFileInfo::exists(resolveBeside(image, "config.php"));
}

/// A sprite of a User Data Folder, or the picture of a Tile File.
bool isTileArt(const QString &image)
{
    const QString folder = QFileInfo(image).path();
    if (QFileInfo::exists(joinPath(folder, documentStem(image) + tileFileEnding.toString())))
        return true;
    const QString data = findDataFolder(folder);
    return !data.isEmpty() &&
           std::ranges::any_of(QStringList{"Elements", "Grounds", "Borders"}, [&](const QString &kind) {
               return isInsideFolder(image, resolveIgnoringCase(data, {kind}));
           });
}

class Checker {
public:
    Checker(const CheckRequest &request, Progress &progress)
        : m_request(request), m_progress(progress), m_libraries(request.dataFolder)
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
        // Legends and boards come first, since they tell which images are art or point maps.
        found.removeIf([this](const QString &file) { return addDocument(file); });
        for (const QString &file : std::as_const(found)) {
            if (isLevel(file))
                addLevel(file);
        }
        for (const Outcome &outcome : runTasks(m_tasks, m_request.jobs, m_progress))
            note(outcome.diagnostics);
        return m_diagnostics;
    }

private:
    void addNamed(const QString &file)
    {
        if (!QFileInfo::exists(file))
            note({error(file, Tr::tr("the file does not exist"))});
        else if (!isBoardFile(file) && (hasEnding(file, u".json") || isPhpLegend(file)))
            checkLegend(file);
        else if (!addDocument(file))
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
        else if (isLegendByName(file))
            checkLegend(file);
        else
            return false;
        return true;
    }

    void addBoard(const QString &file)
    {
        Diagnostics reportedLater;
        if (const Result<Board> board = readBoard(file, reportedLater); board && m_request.legend.isEmpty())
            checkLegend(board->legend);
        excludeFromLevels(imagesOfBoard(file));
        add(file, [this, file] { return checkBoard(file, m_request.legend); });
    }

    void addLevel(const QString &image)
    {
        if (m_request.legend.isEmpty())
            checkLegend(findLegend(image).value_or(QString()));
        add(image, [this, image] {
            Outcome outcome;
            loadLevel(image, m_request.legend, {}, outcome);
            return outcome.diagnostics;
        });
    }

    void checkLegend(const QString &file)
    {
        if (file.isEmpty() || !isNew(file))
            return;
        Diagnostics found;
        if (const Result<Legend> legend = readLegend(file, found)) {
            const LegendArtPtr art = loadLegendArt(*legend, m_artCaches, m_progress);
            append(found, art->outcome.diagnostics);
            excludeFromLevels(art->outcome.dependencies);
        } else {
            found.push_back(legend.error());
        }
        note(found);
    }

    [[nodiscard]] bool isLevel(const QString &file) const
    {
        return formatOfExtension(file) && (!m_request.legend.isEmpty() || hasLegendBeside(file)) &&
               !m_notLevels.contains(canonicalPath(file)) && !isTileArt(file) && !isExportedPicture(file);
    }

    void excludeFromLevels(const QStringList &files)
    {
        for (const QString &file : files)
            m_notLevels << canonicalPath(file);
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

    /// A legend's problems come back with each of its levels, and a script's with each caller.
    void note(const Diagnostics &found)
    {
        for (const Diagnostic &each : found) {
            const QString key = canonicalPath(each.file) + '\n' + QString::number(each.line) + '\n' + each.cause;
            if (!m_noted.contains(key))
                m_diagnostics.push_back(each);
            m_noted << key;
        }
    }

    const CheckRequest &m_request;
    Progress &m_progress;
    AssetLibraries m_libraries;
    ArtCaches m_artCaches;
    std::vector<Task> m_tasks;
    QSet<QString> m_checked;
    QSet<QString> m_notLevels;
    QSet<QString> m_noted;
    Diagnostics m_diagnostics;
};

} // namespace

Diagnostics checkPaths(const CheckRequest &request, Progress &progress)
{
    return Checker(request, progress).run();
}

} // namespace tw
