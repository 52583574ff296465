#include "core/tile/asset_library.h"

#include "core/base/files/paths.h"
#include "core/base/suggestion.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/tile/data_folder.h"
#include "core/tile/file/value_syntax.h"

#include <QDir>

#include <algorithm>

namespace tw {
namespace {

constexpr QStringView artEnding = u".png";

QStringList kindParts(AssetKind kind)
{
    return {kind == AssetKind::Element ? "Elements" : kind == AssetKind::Ground ? "Grounds" : "Borders"};
}

QStringList artNamesIn(const QString &folder)
{
    QStringList names;
    for (const QString &path : listFiles(folder, Depth::Flat, artEnding)) {
        if (const QString name = QFileInfo(path).fileName().chopped(artEnding.size()); isIdentifierPart(name))
            names << name;
    }
    std::sort(names.begin(), names.end(), naturalLess);
    names.removeDuplicates();
    return names;
}

GroupMeta readGroupMeta(const QString &path)
{
    GroupMeta meta{path};
    if (!QFileInfo::exists(path))
        return meta;
    const Result<TextFile> file = readLegacyTextFile(path);
    if (!file)
        return {path, 0, {file.error()}};
    int number = 0;
    for (const TextLine &line : splitLines(file->text)) {
        ++number;
        const QString content = lineContent(line.text).toString();
        const QString key = content.section(':', 0, 0).trimmed();
        if (keywordOf(key).startsWith(u"bottomoffset")) {
            if (const Status read = assignParsed(meta.bottomOffset, parseCoordinate(content.section(':', 1))); !read)
                return {path, 0, {error(path, number, read.error().cause, Tr::tr("write \"bottom-offset: 30\""))}};
        } else if (const QString likely = didYouMean(excerpt(key), {"bottom-offset"}); !likely.isEmpty()) {
            meta.diagnostics = {warning(path, number, Tr::tr("unknown key \"%1\"").arg(key), likely)};
        }
    }
    append(meta.diagnostics, file->notes);
    return meta;
}

} // namespace

AssetLibrary::AssetLibrary(QString dataFolder, std::shared_ptr<SpriteCache> sprites)
    : m_dataFolder(std::move(dataFolder)), m_sprites(std::move(sprites))
{
}

template <typename Value, typename Find>
Value AssetLibrary::remembered(QHash<Asset, Value> &known, const Asset &key, const Find &find) const
{
    std::unique_lock lock(m_mutex);
    if (const auto found = known.constFind(key); found != known.constEnd())
        return *found;
    lock.unlock();
    Value value = m_dataFolder.isEmpty() ? Value() : find();
    lock.lock();
    known.insert(key, value);
    return value;
}

QString AssetLibrary::kindFolder(AssetKind kind) const
{
    return m_folders.resolve(m_dataFolder, kindParts(kind));
}

QString AssetLibrary::groupFolder(const Asset &member) const
{
    return m_folders.resolve(m_dataFolder, kindParts(member.kind) + member.id.folders());
}

AssetFile AssetLibrary::locate(const Asset &asset) const
{
    const QString path = m_folders.resolve(m_dataFolder, kindParts(asset.kind) + asset.id.folders() +
                                                             QStringList{asset.id.name + artEnding.toString()});
    if (QFileInfo(path).isFile())
        return {path, true};
    if (hasEnding(asset.id.name, artEnding))
        return {path, false, Tr::tr("leave out \".png\"")};
    const QString likely = didYouMeanAmongSorted(excerpt(asset.id.name), groupNames(asset), naturalLess);
    return {path, false, likely.isEmpty() ? Tr::tr("an identifier reads \"Pack\\Group\\Name\"") : likely};
}

AssetFile AssetLibrary::file(const Asset &asset) const
{
    return remembered(m_files, asset, [&] { return locate(asset); });
}

Result<SpritePtr> AssetLibrary::sprite(const Asset &asset) const
{
    if (m_dataFolder.isEmpty())
        return fail({}, Tr::tr("could not find \"%1\", as there is no User Data Folder").arg(asset.id.toString()),
                    Tr::tr("keep the tile below the folder that holds Elements or Grounds, or give --data"));
    const AssetFile found = file(asset);
    const auto describe = [&](const QString &text) {
        return text.arg(asset.id.toString(), QDir::toNativeSeparators(found.path));
    };
    if (!found.exists)
        return fail({}, describe(Tr::tr("could not find \"%1\" at %2")), found.remedy);
    return m_sprites->sprite(found.path).map_error([&](const Diagnostic &failure) {
        return error({}, describe(Tr::tr("could not read \"%1\" at %2")), failure.message());
    });
}

GroupMeta AssetLibrary::meta(const Identifier &element) const
{
    const Asset group{AssetKind::Element, element.withName({})};
    return remembered(m_metas, group,
                      [&] { return readGroupMeta(m_folders.resolve(groupFolder(group), {"meta.txt"})); });
}

QStringList AssetLibrary::groupNames(const Asset &member) const
{
    return remembered(m_groups, {member.kind, member.id.withName({})}, [&] { return artNamesIn(groupFolder(member)); });
}

std::vector<Identifier> AssetLibrary::list(AssetKind kind) const
{
    if (m_dataFolder.isEmpty())
        return {};
    const QString root = kindFolder(kind);
    QStringList folders = listFolders(root);
    std::sort(folders.begin(), folders.end(), naturalLess);
    std::vector<Identifier> all;
    for (const QString &folder : folders) {
        const QStringList parts = folder.sliced(root.size()).split('/', Qt::SkipEmptyParts);
        if (!std::ranges::all_of(parts, isIdentifierPart))
            continue;
        for (const QString &name : artNamesIn(folder))
            all.push_back(Identifier::fromParts(parts + QStringList{name}));
    }
    return all;
}

AssetLibraries::AssetLibraries(QString dataFolder, std::shared_ptr<SpriteCache> sprites)
    : m_dataFolder(std::move(dataFolder)), m_sprites(std::move(sprites))
{
}

AssetLibraryPtr AssetLibraries::forTile(const QString &tilePath) const
{
    const QString tileFolder = QFileInfo(tilePath).path();
    const std::scoped_lock lock(m_mutex);
    AssetLibraryPtr &library = m_byTileFolder[tileFolder];
    if (!library) {
        const QString dataFolder = m_dataFolder.isEmpty() ? findDataFolder(tileFolder) : m_dataFolder;
        AssetLibraryPtr &shared = m_byDataFolder[dataFolder];
        if (!shared)
            shared = std::make_shared<AssetLibrary>(dataFolder, m_sprites);
        library = shared;
    }
    return library;
}

} // namespace tw
