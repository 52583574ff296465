#include "core/project/level_listing.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/board/board_file.h"
#include "core/formats/side_files.h"
#include "core/formats/source_files.h"
#include "core/image/image_reader.h"
#include "core/level/file/level_file.h"
#include "core/project/file_identities.h"
#include "core/tile/data_folder.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/tile_export.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace tw {
namespace {

bool holdsTileSprites(const QString &folder)
{
    const QString data = findDataFolder(folder);
    return !data.isEmpty() &&
           std::ranges::any_of(QStringList{"Elements", "Grounds", "Borders"}, [&](const QString &kind) {
               return isInsideFolder(folder, resolveIgnoringCase(data, {kind}));
           });
}

class LevelSieve {
public:
    LevelSieve(const LevelSearch &search, const LevelLoader &loader, Outcome &outcome)
        : m_search(search), m_loader(loader), m_outcome(outcome)
    {
    }

    std::vector<ListedLevel> sift(const QStringList &candidates)
    {
        QStringList known = candidates + m_search.around;
        known.removeDuplicates();
        for (const QString &file : std::as_const(known))
            learnFrom(file);
        QStringList images = candidates;
        images.removeIf([this](const QString &file) { return !isImage(file); });
        for (const QString &image : std::as_const(images))
            m_legends << m_loader.legendFor(image, m_outcome.dependencies).value_or(QString());
        m_outcome.dependencies << images;
        m_legends.removeDuplicates();
        m_legends.removeAll(QString());
        claim(filesOfLegends(m_legends, m_loader));
        m_outcome.dependencies << m_legends;

        QSet<QString> named;
        for (const QString &file : candidates)
            named << m_identities.of(file);
        std::vector<ListedLevel> levels;
        QSet<QString> taken;
        for (const QString &file : candidates) {
            QString identity = m_identities.of(file);
            if (const QString owner = m_owners.value(identity); !owner.isEmpty() && !named.contains(owner))
                identity = owner;
            if (taken.contains(identity))
                continue;
            taken << identity;
            if (const auto stack = m_stacks.constFind(identity); stack != m_stacks.constEnd())
                levels.push_back(*stack);
            else if (isImage(file) && isBareLevel(file))
                levels.push_back(listLevel(file, m_loader, m_outcome));
        }
        m_outcome.dependencies.removeDuplicates();
        return levels;
    }

private:
    [[nodiscard]] bool isImage(const QString &file) const
    {
        return m_search.takesLayeredImages ? hasPictureExtension(file) : formatOfExtension(file).has_value();
    }

    void claim(const QStringList &files)
    {
        for (const QString &file : files)
            m_claimed << m_identities.of(file);
    }

    void learnFrom(const QString &file)
    {
        if (isLevelFile(file)) {
            const ListedLevel level = listLevel(file, m_loader, m_outcome);
            m_stacks.insert(m_identities.of(file), level);
            if (!level.images.isEmpty())
                m_owners.insert(m_identities.of(level.images.first()), m_identities.of(file));
            claim(level.files);
            m_legends << level.legends;
        } else if (isBoardFile(file)) {
            m_outcome.dependencies << file;
            Diagnostics reportedWithTheBoard;
            if (const Result<Board> board = readBoard(file, reportedWithTheBoard)) {
                for (const QString &image : board->images())
                    m_boardImages << m_identities.of(image);
                m_legends << board->legend;
            }
        } else if (hasEnding(file, tileFileEnding)) {
            claim({tilePicturePath(file)});
        } else if (isLegendByName(file)) {
            m_legends << file;
        }
    }

    bool isBareLevel(const QString &image)
    {
        const QString identity = m_identities.of(image);
        if (m_claimed.contains(identity))
            return false;
        if (m_boardImages.contains(identity))
            return leaveOut(image, Tr::tr("this belongs to a board, so it is not taken for a level"));
        if (isExportedPicture(image))
            return leaveOut(image, Tr::tr("Tilewright exported this picture, so it is not taken for a level"));
        if (m_search.isFolderOfLevels)
            return true;
        const QString folder = QFileInfo(image).path();
        if (!m_spriteFolders.contains(folder))
            m_spriteFolders.insert(folder, holdsTileSprites(folder));
        return !m_spriteFolders.value(folder);
    }

    bool leaveOut(const QString &image, const QString &reason)
    {
        if (m_search.isFolderOfLevels)
            m_outcome.diagnostics.push_back(note(image, reason));
        return false;
    }

    const LevelSearch &m_search;
    const LevelLoader &m_loader;
    Outcome &m_outcome;
    FileIdentities m_identities;
    QStringList m_legends;
    QHash<QString, bool> m_spriteFolders;
    // These are by identity.
    QHash<QString, ListedLevel> m_stacks;
    QHash<QString, QString> m_owners; ///< The level file of each main image.
    QSet<QString> m_claimed;
    QSet<QString> m_boardImages;
};

/// While a level file is half written, its images are told by the names that the editor gives them.
LevelFileNames likelyNamesOf(const QString &levelFile)
{
    const QString prefix = documentStem(levelFile) + '.';
    QStringList images = listFiles(QFileInfo(levelFile).path(), Depth::Flat);
    images.removeIf([&](const QString &file) {
        return !QFileInfo(file).fileName().startsWith(prefix) || !formatOfExtension(file);
    });
    std::ranges::sort(images, {}, [](const QString &image) { return std::pair(image.size(), image); });
    return {.images = images};
}

} // namespace

ListedLevel listLevel(const QString &path, const LevelLoader &loader, Outcome &outcome)
{
    outcome.dependencies << path;
    LevelFileNames names{.images = {path}};
    if (isLevelFile(path)) {
        const Result<LevelFileNames> read = readLevelFileNames(path);
        names = read ? *read : likelyNamesOf(path);
    }
    ListedLevel level{documentStem(path), path, names.legend, names.legends, names.images, names.all() << path};
    if (level.legendPath.isEmpty() || !loader.givenLegend().isEmpty())
        level.legendPath = loader.legendFor(path, outcome.dependencies).value_or(QString());
    if (!level.legendPath.isEmpty() && !level.legends.contains(level.legendPath))
        level.legends.prepend(level.legendPath);
    for (const QString &rules : std::as_const(names.rules))
        level.files << artOfRuleFile(rules);
    outcome.dependencies << names.rules;
    level.files.removeDuplicates();
    return level;
}

QStringList legendsOf(const std::vector<ListedLevel> &levels)
{
    QStringList legends;
    for (const ListedLevel &level : levels)
        legends << level.legends;
    legends.removeDuplicates();
    return legends;
}

QStringList filesOfLegends(const QStringList &legends, const LevelLoader &loader)
{
    QStringList files = legends;
    for (const QString &path : legends) {
        Diagnostics reportedWithItsLevels;
        if (const Result<MatcherPtr> matcher = loader.matcher(path, reportedWithItsLevels))
            files << filesNamedBy((*matcher)->legend());
    }
    return files;
}

bool isLegendByName(const QString &path)
{
    return hasEnding(path, u"legend.json") || hasEnding(path, u"config.php");
}

std::vector<ListedLevel> levelsAmong(const QStringList &candidates, const LevelSearch &search,
                                     const LevelLoader &loader, Outcome &outcome)
{
    return LevelSieve(search, loader, outcome).sift(candidates);
}

std::vector<ListedLevel> levelsInFolder(const QString &folder, const LevelLoader &loader, Outcome &outcome)
{
    outcome.dependencies << folder;
    std::vector<ListedLevel> levels =
        levelsAmong(listFiles(folder, Depth::Flat), {.isFolderOfLevels = true}, loader, outcome);
    std::ranges::sort(levels, byteOrderLess, orderingName);
    return levels;
}

QString orderingName(const ListedLevel &level)
{
    return isLevelFile(level.path) ? level.name + ".png" : level.path.sliced(level.path.lastIndexOf('/') + 1);
}

} // namespace tw
